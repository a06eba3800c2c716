package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/parlor-games/parlor/internal/ui/manual"
)

// page is Markdown, as a list of blocks.
type page struct{ blocks []string }

func (p *page) String() string { return strings.Join(p.blocks, "\n\n") + "\n" }

func (p *page) say(format string, args ...any) {
	p.blocks = append(p.blocks, fmt.Sprintf(format, args...))
}

func (p *page) fence(language, text string) {
	p.say("```%s\n%s\n```", language, strings.TrimSpace(text))
}

// table writes nothing if there are no rows.
func (p *page) table(headings []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	lines := []string{tableRow(headings), "|" + strings.Repeat("---|", len(headings))}
	for _, row := range rows {
		lines = append(lines, tableRow(row))
	}
	p.say("%s", strings.Join(lines, "\n"))
}

func tableRow(cells []string) string {
	row := "|"
	for _, cell := range cells {
		row += strings.TrimRight(" "+strings.ReplaceAll(cell, "|", `\|`), " ") + " |"
	}
	return row
}

// contents links to headings of the page.
func (p *page) contents(headings []string) {
	var links []string
	for _, heading := range headings {
		links = append(links, linkTo(heading, ""))
	}
	p.say("%s", strings.Join(links, " ·\n"))
}

func linkTo(heading, file string) string {
	return fmt.Sprintf("[%s](%s#%s)", heading, file, manual.Anchor(heading))
}

func code(text string) string { return "`" + text + "`" }

// literal finds what help and comments give as it is typed: code, quotations, flags, variables and specs.
var literal = regexp.MustCompile("`[^`]+`" + `|"[^"]+"|\B'[^']+'\B|\B--[a-z][a-z0-9-]*|\bPARLOR_\w+|\b\w+:\w+=[\w=,./]*\w`)

// marked sets the literals of a plain sentence as code.
func marked(sentence string) string {
	return literal.ReplaceAllStringFunc(sentence, func(found string) string { return code(strings.Trim(found, "`\"'")) })
}
