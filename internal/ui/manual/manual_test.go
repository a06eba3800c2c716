package manual

import (
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var root = os.DirFS("../../..")

func readPages(t *testing.T) []Page {
	t.Helper()
	pages, err := Pages(root)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestParse(t *testing.T) {
	page := parse("a.md", "# The `engine` player, again\nSee [b](b.md#c) and `x [y](z)`.\n\n```sh run\n# no heading\n```\n\n    indented\n")
	got := []any{page.Anchors(), page.Links(), page.Spans(), page.Blocks}
	want := []any{
		[]string{"the-engine-player-again"}, []string{"b.md#c"}, []string{"engine", "x [y](z)"},
		[]Block{{"a.md:4", "sh run", "# no heading\n"}, {"a.md:7", "", "    indented\n"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, anchors, linked := readPages(t), map[string][]string{}, map[string]bool{}
	for _, page := range pages {
		anchors[page.Path] = page.Anchors()
	}
	for _, page := range pages {
		for _, link := range slices.DeleteFunc(page.Links(), func(link string) bool { return strings.Contains(link, "://") }) {
			file, anchor, hasAnchor := strings.Cut(link, "#")
			target := page.Path
			if file != "" {
				target = path.Join(path.Dir(page.Path), file)
			}
			if _, err := fs.Stat(root, target); err != nil || hasAnchor && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s: %s leads nowhere", page.Path, link)
			}
			linked[target] = linked[target] || page.Path == "README.md" || path.Ext(target) != ".md"
		}
	}
	pictures, _ := fs.Glob(root, "docs/images/*")
	for _, picture := range pictures {
		if !linked[picture] {
			t.Errorf("no page shows %s", picture)
		}
	}
	for _, page := range pages[1:] {
		if !linked[page.Path] {
			t.Errorf("the README does not list %s", page.Path)
		}
	}
}

func TestNamedPathsExist(t *testing.T) {
	inProject := regexp.MustCompile(`(?:^|[\s'"])(?:\./)?((?:cmd|internal|game|examples|packaging|testdata)/[\w./*-]*[\w*])`)
	for _, page := range readPages(t) {
		texts := page.Spans()
		for _, block := range page.Blocks {
			texts = append(texts, block.Text)
		}
		for _, name := range captures(inProject, strings.Join(texts, "\n")) {
			// A page that tells how to make a file is the one place that names it too soon.
			if found, _ := fs.Glob(root, name); len(found) == 0 && !strings.HasPrefix(name, "game/dropfour") {
				t.Errorf("%s: there is no %s", page.Path, name)
			}
		}
	}
}

// A block whose fence names a file, as in "```go player/example_test.go", quotes
// that file, which is itself compiled and run.
func TestQuotedCodeIsInItsFile(t *testing.T) {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, page := range readPages(t) {
		for _, block := range page.Blocks {
			if _, file, _ := strings.Cut(block.Info, " "); strings.Contains(file, "/") {
				if source, err := fs.ReadFile(root, file); err != nil || !strings.Contains(squeeze(string(source)), squeeze(block.Text)) {
					t.Errorf("%s: this is not in %s (%v)", block.Place, file, err)
				}
			}
		}
	}
}

// A newcomer should be able to finish the manual. The generated reference is only looked into, and does not count.
func TestWrittenPagesStayShort(t *testing.T) {
	const maxWords = 26_000
	words := 0
	for _, page := range readPages(t) {
		if !page.IsGenerated() {
			words += page.Words
		}
	}
	if words > maxWords {
		t.Errorf("the written pages have %d words, and may have %d", words, maxWords)
	}
}
