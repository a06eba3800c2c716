package parlor

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/parlor-games/parlor/"

// layers lists the packages from the top down. A name that ends in a slash
// stands for the packages inside that folder, which may import one another.
var layers = []string{
	"cmd/",
	"examples/",
	"internal/train", "internal/train/",
	"internal/cli",
	"internal/ui/",
	"internal/lobby/", "internal/lobby",
	"internal/arena/queue", "internal/arena", "internal/arena/",
	"internal/review",
	"internal/puzzle", "internal/puzzle/",
	"internal/series",
	"internal/library",
	"internal/store/", "internal/store",
	"internal/table",
	"internal/roster",
	"internal/referee",
	"internal/protocol/", "internal/protocol",
	"internal/engine/", "internal/engine",
	"internal/record/",
	"internal/view",
	"internal/record",
	"internal/swap2",
	"internal/clock",
	"internal/words",
	"internal/manual",
	"bot",
	"internal/wire",
	"player",
	"game/catalog",
	"game/",
	"internal/symmetry",
	"internal/notation",
	"game",
}

func layerOf(folder string) int {
	if exact := slices.Index(layers, folder); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasSuffix(layer, "/") && strings.HasPrefix(folder, layer) })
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
