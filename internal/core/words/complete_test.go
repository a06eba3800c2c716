package words

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"

	_ "github.com/parlor-games/parlor/internal/games" // The families bring sentences of their own.
)

// readLanguage gives every message of a language, without falling back to English.
func readLanguage(t *testing.T, code string) map[string]Forms {
	t.Helper()
	entries, _ := fs.ReadDir(files, "text/"+code)
	messages := map[string]Forms{}
	for _, entry := range entries {
		area, err := readArea(code, strings.TrimSuffix(entry.Name(), ".toml"))
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(messages, area.forms)
	}
	return messages
}

func TestTemplatesParse(t *testing.T) {
	for _, code := range Codes() {
		for id, forms := range readLanguage(t, code) {
			for _, text := range forms {
				if _, err := template.New(id).Parse(text); err != nil || text == "" {
					t.Errorf("%s: %s is empty or malformed: %v", code, id, err)
				}
			}
		}
	}
}

// sourceStrings maps each string in the project's Go source, tests aside, to a file that holds it.
func sourceStrings(t *testing.T) map[string]string {
	t.Helper()
	root, found := os.DirFS("../../.."), map[string]string{}
	helpTag := regexp.MustCompile(`help:"([^"]+)"`)
	err := fs.WalkDir(root, "internal", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		var tokens scanner.Scanner
		tokens.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := tokens.Scan(); kind != token.EOF; _, kind, literal = tokens.Scan() {
			if text, err := strconv.Unquote(literal); kind == token.STRING && err == nil {
				if tag := helpTag.FindStringSubmatch(text); tag != nil {
					text = tag[1]
				}
				found[text] = path
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// A string that begins with an area's name and a dot is an id, or the start of one.
func TestEveryIDInTheSourceExists(t *testing.T) {
	ids := slices.Collect(maps.Keys(readLanguage(t, "en")))
	looksLikeID := regexp.MustCompile(`^([a-z]+)\.[a-zA-Z0-9.-]*$`)
	fileName := regexp.MustCompile(`\.(db|txt|json|jsonl|html|svg|bin|lock|csv|go)$`)
	for text, path := range sourceStrings(t) {
		parts := looksLikeID.FindStringSubmatch(text)
		if parts == nil || fileName.MatchString(text) || len(English().area(parts[1]).forms) == 0 {
			continue
		}
		begins := func(id string) bool { return strings.HasPrefix(id, strings.TrimSuffix(text, ".")+".") }
		if !Has(text) && !slices.ContainsFunc(ids, begins) && !strings.HasSuffix(text, "-") {
			t.Errorf("%s: there is no message %q", path, text)
		}
	}
}
