package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"regexp"
	"strings"
)

func writeFormats(p *page, root fs.FS) error {
	p.say("# File formats")
	p.say("This page tells how Parlor reads and writes each format. [Games and files](../files.md#formats) has the overview.")
	return writeComments(p, root, "internal/formats/doc.go", "internal/formats/*/doc.go")
}

func writeProtocols(p *page, root fs.FS) error {
	p.say("# Engine protocols")
	p.say("This page tells how Parlor speaks each protocol of other programs. [Bots](../bots.md#other-protocols) tells how to connect one,\n" +
		"and describes Parlor's own protocol.")
	return writeComments(p, root, "internal/formats/protocol/*/doc.go")
}

var heading = regexp.MustCompile(`(?m)^# (.*)$`)

// writeComments copies package comments from their first heading on. What stands before it is for readers of the code.
func writeComments(p *page, root fs.FS, patterns ...string) error {
	var text string
	for _, pattern := range patterns {
		paths, err := fs.Glob(root, pattern)
		if err != nil {
			return err
		}
		for _, path := range paths {
			source, err := fs.ReadFile(root, path)
			if err != nil {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.PackageClauseOnly|parser.ParseComments)
			if err != nil {
				return err
			}
			if _, sections, found := strings.Cut(file.Doc.Text(), "\n# "); found {
				text += "\n# " + sections
			}
		}
	}
	var headings []string
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		headings = append(headings, match[1])
	}
	p.contents(headings)
	// Go sets a list directly under its paragraph and indents it, and indents code by a tab.
	markdown := strings.NewReplacer("\n# ", "\n## ", ":\n  - ", ":\n\n- ", "\n  - ", "\n- ", "\n    ", "\n  ", "\n\t", "\n    ")
	p.say("%s", strings.TrimSpace(markdown.Replace(text)))
	return nil
}
