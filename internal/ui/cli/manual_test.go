package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-shellwords"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/ui/manual"
)

const projectRoot = "../../.."

func readManual(t *testing.T) []manual.Page {
	t.Helper()
	pages, err := manual.Pages(os.DirFS(projectRoot))
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

var (
	// invocation finds the arguments of parlor wherever a shell would start it.
	invocation = regexp.MustCompile(`(?m)(?:^|[|;&(]|ExecStart=)[ $]*(?:\w+=\S* +)*(?:go run \./cmd/|/usr/bin/)?parlor +([^\n]*)`)
	comment    = regexp.MustCompile(`(^| +)#.*|\)$`)
	// placeholder marks a synopsis, as in "parlor check GAME PLAYER".
	placeholder = regexp.MustCompile(`^[A-Z|]+$|^\[|\.\.\.$|^\$`)
)

func invocations(text string) (found []string) {
	for _, match := range invocation.FindAllStringSubmatch(strings.ReplaceAll(text, "\\\n", " "), -1) {
		found = append(found, comment.ReplaceAllString(match[1], ""))
	}
	return found
}

// checkLine holds a command line to the grammar, and its specs to the catalog
// and the roster. Of a synopsis, only the command and the flags can be checked.
func checkLine(parser *kong.Kong, line string, isSynopsis bool) error {
	args, err := (&shellwords.Parser{}).Parse(line)
	if err != nil || len(args) == 0 {
		return err
	}
	root := parser.Model.Node
	args = withPlay(root, args)
	if isSynopsis || slices.ContainsFunc(args, placeholder.MatchString) || slices.Contains(args, "--help") {
		return checkNames(root, args)
	}
	parsed, err := parser.Parse(normalize(root, args))
	if err != nil {
		return err
	}
	// The parser would remember these flags, and find them in conflict with those of a later line.
	for _, flag := range parsed.Flags() {
		flag.Set = false
	}
	for _, argument := range parsed.Selected().Positional {
		specs, isList := argument.Target.Interface().([]string)
		if !isList && !argument.Target.IsZero() {
			specs = []string{argument.Target.String()}
		}
		switch {
		case argument.Name == "game" && len(specs) > 0:
			_, err = catalog.Load(specs[0])
		case argument.Name == "player":
			_, err = roster.ParseAll(specs)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkNames(root *kong.Node, args []string) error {
	command := root
	if !strings.HasPrefix(args[0], "-") && !placeholder.MatchString(args[0]) {
		if command = commandNamed(root, args[0]); command == nil {
			return errors.New("there is no such command")
		}
	}
	for _, arg := range args {
		if name := flagName.FindString(strings.TrimPrefix(arg, "[")); name != "" && flagNamed(command, name) == nil {
			return fmt.Errorf("there is no flag %s", name)
		}
	}
	return nil
}

var flagName = regexp.MustCompile(`^--[a-z][a-z0-9-]*`)

func TestCheckLine(t *testing.T) {
	parser := newGrammar(t)
	for _, line := range []string{"plya", "play chess", "play cube smart:level=9", "perft cube x", "show GAME --nonsense", "shwo GAME"} {
		if checkLine(parser, line, false) == nil {
			t.Errorf("%q passed", line)
		}
	}
}

// Every command that the manual shows is one that Parlor takes. The reference holds the examples of the help.
func TestShownCommandsParse(t *testing.T) {
	parser := newGrammar(t)
	root, checked := parser.Model.Node, 0
	commands := slices.Clone(root.Children)
	for _, command := range root.Children {
		commands = append(commands, command.Children...)
	}
	check := func(place, text string, isSynopsis bool) {
		for _, line := range invocations(text) {
			checked++
			if err := checkLine(parser, line, isSynopsis); err != nil {
				t.Errorf("%s: parlor %s: %v", place, line, err)
			}
		}
	}
	for _, page := range readManual(t) {
		for _, block := range page.Blocks {
			if !strings.HasPrefix(block.Info, "text") {
				check(block.Place, block.Text, false)
			}
		}
		for _, span := range page.Spans() {
			// A sentence may name a command without its arguments.
			check(page.Path, span, true)
			name := flagName.FindString(span)
			takes := func(command *kong.Node) bool { return flagNamed(command, name) != nil }
			if name != "" && !slices.ContainsFunc(commands, takes) {
				t.Errorf("%s: no command takes %s", page.Path, name)
			}
		}
	}
	if checked < len(root.Children) {
		t.Errorf("only %d commands were found", checked)
	}
}

// TestShownCommandsRun runs the blocks that are fenced as "sh run", and the
// transcripts, fenced as "console". Each page has a folder and a library of its own.
func TestShownCommandsRun(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("the manual's examples take seconds, and are for a Unix shell")
	}
	for _, tool := range []string{"bash", "python3"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "true" {
			t.Skipf("the manual's examples need %s", tool)
		}
	}
	for _, page := range readManual(t) {
		t.Run(strings.TrimPrefix(page.Path, "docs/"), func(t *testing.T) {
			t.Parallel()
			folder := readersFolder(t)
			for _, block := range page.Blocks {
				switch block.Info {
				case "sh run":
					runShown(t, folder, block.Place, block.Text)
				case "console":
					replayTranscript(t, folder, block)
				}
			}
		})
	}
}

// readersFolder holds the files that the examples speak of.
func readersFolder(t *testing.T) string {
	folder := t.TempDir()
	bot := os.DirFS(filepath.Join(projectRoot, "examples", "python"))
	err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "manual")))
	for _, place := range []string{".", "examples/python", "bots/ana", "bots/ben"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(folder, place), bot))
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func runShown(t *testing.T, folder, place, script string) string {
	command := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", script)
	command.Dir = folder
	// The developer's own settings, such as a database, must stay out of it.
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + folder, "PARLOR_HOME=" + filepath.Join(folder, "home")}
	var messages strings.Builder
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		t.Errorf("%s: %v\n%s\n%s", place, err, script, &messages)
	}
	return string(output)
}

// replayTranscript runs each line that begins with "$ ", and wants the lines
// under it on standard output. There, "..." stands for anything.
func replayTranscript(t *testing.T, folder string, block manual.Block) {
	for _, step := range strings.Split("\n"+block.Text, "\n$ ")[1:] {
		script, shown, _ := strings.Cut(step, "\n")
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(shown)), `\.\.\.`, `(?s:.*)`)
		if output := strings.TrimSpace(runShown(t, folder, block.Place, script)); !regexp.MustCompile("^" + pattern + "$").MatchString(output) {
			t.Errorf("%s: %s printed\n%s\nbut the page shows\n%s", block.Place, script, output, shown)
		}
	}
}
