package parlor

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/parlor-games/parlor/"

// layers lists the folders from the top down. Packages of one layer may import one another.
var layers = []string{
	"cmd", "examples",
	"internal/ui", "internal/server", "internal/storage", "internal/service",
	"internal/compete", "internal/study", "internal/play",
	"internal/engines", "internal/formats",
	"bot", "internal/base/wire", "game/catalog", "internal/games", "internal/core", "player", "game/", "internal/base", "game",
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer string) bool {
		return folder == layer || strings.HasPrefix(folder, strings.TrimSuffix(layer, "/")+"/")
	})
}

func TestImportsPointDown(t *testing.T) {
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		folder := filepath.ToSlash(filepath.Dir(path))
		if err != nil || folder == "." || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		if layerOf(folder) < 0 {
			t.Errorf("%s has no place in the list of layers", folder)
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			if target, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), module); ours && layerOf(target) < layerOf(folder) {
				t.Errorf("%s imports %s, which is above it", path, target)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// The catalog is built on the families' facts, so a library that they imported would reach every bot.
func TestThePublicPackagesNeedOnlyGo(t *testing.T) {
	const format = "{{if .Module}}{{if not .Module.Main}}{{.ImportPath}}{{end}}{{end}}"
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", format, "./bot", "./player", "./game/...").Output()
	if err != nil || len(output) > 0 {
		t.Errorf("they import %s: %v", output, err)
	}
}
