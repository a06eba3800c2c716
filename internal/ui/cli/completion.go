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
	found := complete(parsed.Model.Node, *c.Line)
	fmt.Fprintln(a.Out, found.kind)
	for _, choice := range found.choices {
		if choice.help != "" {
			choice.word += "\t" + strings.ReplaceAll(a.language.Say(choice.help), "\n", " ")
		}
		fmt.Fprintln(a.Out, choice.word)
	}
	return nil
}
