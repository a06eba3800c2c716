package main

import (
	"errors"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"
)

func writeFormats(p *page, root fs.FS) error {
	general, err := readSections(root, "internal/formats/doc.go")
	each, laterErr := readSections(root, "internal/formats/*/doc.go")
	p.say("# File formats")
	p.say("This page tells how Parlor reads and writes each format. [Games and files](../files.md#formats) has the overview.")
	writeSections(p, append(general, alphabetical(each)...))
	return errors.Join(err, laterErr)
}

func writeProtocols(p *page, root fs.FS) error {
	each, err := readSections(root, "internal/formats/protocol/*/doc.go")
	p.say("# Engine protocols")
	p.say("This page tells how Parlor speaks each protocol of other programs. [Bots](../bots.md#other-protocols) tells how to connect one,\n" +
		"and describes Parlor's own protocol.")
	writeSections(p, alphabetical(each))
	return err
}

// readSections parts package comments at their headings. What stands before the first is for readers of the code.
func readSections(root fs.FS, pattern string) (sections []string, err error) {
	paths, err := fs.Glob(root, pattern)
	for _, path := range paths {
		source, err := fs.ReadFile(root, path)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.PackageClauseOnly|parser.ParseComments)
		if err != nil {
			return nil, err
		}
		sections = append(sections, strings.Split(file.Doc.Text(), "\n# ")[1:]...)
	}
	return sections, err
}

func alphabetical(sections []string) []string {
	slices.SortFunc(sections, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return sections
}

// Go sets a list directly under its paragraph and indents it, and indents code by a tab.
var asMarkdown = strings.NewReplacer(":\n  - ", ":\n\n- ", "\n  - ", "\n- ", "\n    ", "\n  ", "\n\t", "\n    ")

func writeSections(p *page, sections []string) {
	var headings []string
	for _, section := range sections {
		heading, _, _ := strings.Cut(section, "\n")
		headings = append(headings, heading)
	}
	p.contents(headings)
	for _, section := range sections {
		p.say("## %s", strings.TrimSpace(asMarkdown.Replace(section)))
	}
}
