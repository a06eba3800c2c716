package cli

import (
	"cmp"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Outline is the help of one command, for the manual's reference.
type Outline struct {
	// Path is as in "parlor event new".
	Path, Usage, Summary, Examples string
	// Arguments and Flags are names with their meanings, and Settings are variables with the flags that they stand for.
	Arguments, Flags, Settings [][2]string
	Commands                   []Outline
}

// Describe gives the English help of the program, with that of every command.
func Describe() (Outline, error) {
	a := &app{language: words.English()}
	parser, err := a.newParser(new(commands))
	if err != nil {
		return Outline{}, err
	}
	return a.outline(parser.Model.Node), nil
}

func (a *app) outline(node *kong.Node) Outline {
	id := cmp.Or(node.Help, "help.parlor")
	outline := Outline{
		Path: node.FullPath(), Usage: usageOf(node), Summary: a.language.Say(id + ".summary"), Examples: a.language.Say(id + ".examples"),
		Arguments: a.argumentRows(node), Flags: a.flagRows(node),
	}
	for _, flag := range node.Flags {
		if variable := flag.Tag.Get("setting"); variable != "" {
			outline.Settings = append(outline.Settings, [2]string{variable, "--" + flag.Name})
		}
	}
	for _, child := range node.Children {
		if !child.Hidden {
			outline.Commands = append(outline.Commands, a.outline(child))
		}
	}
	return outline
}
