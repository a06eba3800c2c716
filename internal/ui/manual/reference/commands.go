package main

import (
	"io/fs"
	"strings"

	"github.com/parlor-games/parlor/internal/ui/cli"
)

func writeCommands(p *page, _ fs.FS) error {
	program, err := cli.Describe()
	if err != nil {
		return err
	}
	p.say("# Commands")
	p.say("%s", marked(program.Summary))
	p.say("This page holds what `parlor help COMMAND` prints. [Parlor in scripts](../commands.md) describes the output and the exit status.")
	writeList(p, program)
	p.say("## Flags of every command")
	writeTerms(p, "Flag", program.Flags)
	p.say("## Variables")
	p.say("These variables of the environment stand for flags. A flag wins over its variable.")
	p.table([]string{"Variable", "Flag"}, settings(program))
	for _, command := range program.Commands {
		writeCommand(p, command, "##")
	}
	return nil
}

func nameOf(command cli.Outline) string { return strings.TrimPrefix(command.Path, "parlor ") }

func writeList(p *page, parent cli.Outline) {
	var rows [][]string
	for _, command := range parent.Commands {
		rows = append(rows, []string{linkTo(nameOf(command), ""), marked(command.Summary)})
	}
	p.table([]string{"Command", "What it does"}, rows)
}

func writeCommand(p *page, command cli.Outline, level string) {
	p.say("%s %s", level, nameOf(command))
	p.say("%s.", marked(strings.TrimSuffix(command.Summary, ".")))
	p.fence("text", command.Usage)
	writeList(p, command)
	writeTerms(p, "Argument or flag", append(command.Arguments, command.Flags...))
	p.fence("sh", command.Examples)
	for _, child := range command.Commands {
		writeCommand(p, child, level+"#")
	}
}

func writeTerms(p *page, heading string, terms [][2]string) {
	var rows [][]string
	for _, term := range terms {
		rows = append(rows, []string{code(term[0]), marked(term[1])})
	}
	p.table([]string{heading, "Meaning"}, rows)
}

func settings(command cli.Outline) (rows [][]string) {
	for _, setting := range command.Settings {
		rows = append(rows, []string{code(setting[0]), code(command.Path + " " + setting[1])})
	}
	for _, child := range command.Commands {
		rows = append(rows, settings(child)...)
	}
	return rows
}
