package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/internal/core/words"
)

// errHelped ends the parsing once help has been printed.
var errHelped = errors.New("help was printed")

const helpWidth = 80

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"help.help.command"`
}

func (c helpCommand) Run(a *app) error { return a.run(append(c.Command, "--help")) }

// printHelp stands in for the parser's own help, which speaks only English.
func (a *app) printHelp(_ kong.HelpOptions, parsed *kong.Context) error {
	root, node, id := parsed.Model.Node, parsed.Selected(), "help.parlor"
	if node == nil || node.Hidden {
		node = root
	} else {
		id = node.Help
	}
	fmt.Fprintln(a.Out, words.Wrap(a.language.Say(id+".summary"), helpWidth))
	a.helpSection("help.heading.usage", [][2]string{{usageOf(node)}})
	a.helpSection("help.heading.commands", a.commandRows(node))
	a.helpSection("help.heading.arguments", a.argumentRows(node))
	if node != root {
		a.helpSection("help.heading.flags", a.flagRows(node))
	}
	a.helpSection("help.heading.globals", a.flagRows(root))
	var examples [][2]string
	for line := range strings.Lines(a.language.Say(id + ".examples")) {
		examples = append(examples, [2]string{strings.TrimSpace(line)})
	}
	a.helpSection("help.heading.examples", examples)
	return errHelped
}

func usageOf(node *kong.Node) string {
	usage := node.FullPath()
	if len(node.Children) > 0 {
		usage += " [COMMAND]"
	}
	for _, argument := range node.Positional {
		name := argumentName(argument)
		if !argument.Required {
			name = "[" + name + "]"
		}
		usage += " " + name
	}
	return usage + " [FLAGS]"
}

func argumentName(argument *kong.Value) string {
	if argument.IsCumulative() {
		return strings.ToUpper(argument.Name) + "..."
	}
	return strings.ToUpper(argument.Name)
}

func (a *app) commandRows(node *kong.Node) (rows [][2]string) {
	for _, child := range node.Children {
		if !child.Hidden {
			rows = append(rows, [2]string{child.Name, a.language.Say(child.Help + ".summary")})
		}
	}
	return rows
}

func (a *app) argumentRows(node *kong.Node) (rows [][2]string) {
	for _, argument := range node.Positional {
		rows = append(rows, [2]string{argumentName(argument), a.language.Say(argument.Help)})
	}
	return rows
}

func (a *app) flagRows(node *kong.Node) (rows [][2]string) {
	for _, flag := range node.Flags {
		if flag.Hidden || flag.Name == "help" {
			continue
		}
		name := "--" + flag.Name
		if !flag.IsBool() {
			name += " " + flag.FormatPlaceHolder()
		}
		rows = append(rows, [2]string{name, a.language.Say(flag.Help)})
	}
	return rows
}

// helpSection prints names in one column and their wrapped meanings in another.
func (a *app) helpSection(heading string, rows [][2]string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(a.Out, "\n%s\n", a.language.Say(heading))
	width := 0
	for _, row := range rows {
		width = max(width, len(row[0]))
	}
	indent := strings.Repeat(" ", width+4)
	for _, row := range rows {
		meaning := strings.ReplaceAll(words.Wrap(row[1], helpWidth-len(indent)), "\n", "\n"+indent)
		fmt.Fprintln(a.Out, strings.TrimRight(fmt.Sprintf("  %-*s  %s", width, row[0], meaning), " "))
	}
}
