// Package manual reads the project's Markdown, for the tests that keep it true.
package manual

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

// Page is one Markdown file, parted into its prose and its code.
type Page struct {
	// Path is from the project's root.
	Path   string
	Prose  string
	Blocks []Block
	// Words counts the whole file, as "wc -w" does.
	Words int
}

// IsGenerated reports whether the page is written by a program.
func (p Page) IsGenerated() bool { return strings.HasPrefix(p.Path, "docs/reference/") }

// Block is fenced or indented code.
type Block struct {
	// Place is the file and the line, as in "docs/rules.md:12".
	Place string
	// Info is what follows the opening fence, such as "sh run".
	Info string
	Text string
}

// Pages reads the README, which comes first, and the rest of the manual.
func Pages(root fs.FS) ([]Page, error) {
	var paths []string
	for _, pattern := range []string{"README.md", "CONTRIBUTING.md", "docs/*.md", "docs/*/*.md"} {
		found, err := fs.Glob(root, pattern)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	var pages []Page
	for _, path := range paths {
		text, err := fs.ReadFile(root, path)
		if err != nil {
			return nil, err
		}
		pages = append(pages, parse(path, strings.ReplaceAll(string(text), "\r\n", "\n")))
	}
	return pages, nil
}

var code = regexp.MustCompile("(?m)^ *```(.*)\n((?s:.*?))^ *```\n|^\n((?: {4}.*\n)+)")

func parse(path, text string) Page {
	page := Page{Path: path, Prose: code.ReplaceAllString(text, "\n"), Words: len(strings.Fields(text))}
	for _, match := range code.FindAllStringSubmatchIndex(text, -1) {
		part := func(template string) string { return string(code.ExpandString(nil, template, text, match)) }
		place := fmt.Sprintf("%s:%d", path, 1+strings.Count(text[:match[0]], "\n"))
		page.Blocks = append(page.Blocks, Block{Place: place, Info: part("$1"), Text: part("$2$3")})
	}
	return page
}

var (
	span          = regexp.MustCompile("`([^`]+)`")
	link          = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading       = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// Spans lists the code that stands inside sentences and tables.
func (p Page) Spans() []string {
	return captures(span, strings.NewReplacer("\n", " ", `\|`, "|").Replace(p.Prose))
}

// Links lists where the links and the pictures point.
func (p Page) Links() []string { return captures(link, span.ReplaceAllString(p.Prose, "")) }

// Anchors lists the headings as links name them.
func (p Page) Anchors() []string {
	anchors := captures(heading, p.Prose)
	for index, title := range anchors {
		anchors[index] = Anchor(title)
	}
	return anchors
}

// Anchor is what a link calls a heading.
func Anchor(title string) string {
	return strings.ReplaceAll(notInAnAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}

func captures(pattern *regexp.Regexp, text string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}
