package cli

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/internal/core/words"
)

// The scripts know no command or flag, and so cannot go stale: they ask the
// program through --line.
//
//go:embed shells
var shellScripts embed.FS

var shells = []string{"bash", "fish", "zsh"}

type completionCommand struct {
	Shell string `arg:"" help:"install.completion.shell"`
	// Line is a command line as far as the cursor.
	Line *string `hidden:""`
}

func (c completionCommand) Run(a *app, parsed *kong.Context) error {
	if !slices.Contains(shells, c.Shell) {
		return words.Refusal("fault.spec.unknown-name", "Name", c.Shell, "Want", words.Choice(shells))
	}
	if c.Line == nil {
		script, err := shellScripts.ReadFile("shells/parlor." + c.Shell)
		fmt.Fprintf(a.Out, "%s", script)
		return err
	}
	lines, err := completions(parsed.Kong, a.language, *c.Line)
	fmt.Fprintln(a.Out, strings.Join(lines, "\n"))
	return err
}
