package parlor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// buildWithDropFour follows "Adding a game" in docs/architecture.md, on an overlay
// that leaves the tree as it is: one new folder, and one line in the list with its import.
func buildWithDropFour(t *testing.T) (binary string) {
	const folder, list = "internal/games/dropfour", "internal/games/games.go"
	replace, temp := map[string]string{}, t.TempDir()
	for source, patterns := range map[string][]string{"examples/dropfour": {"*.go"}, "testdata/dropfour": {"*.go", "text/*/*"}} {
		for _, pattern := range patterns {
			names, _ := fs.Glob(os.DirFS(source), pattern)
			for _, name := range names {
				replace[filepath.Join(folder, name)] = filepath.Join(source, name)
			}
		}
	}
	listed, err := os.ReadFile(list)
	edited := strings.NewReplacer(
		"import (", "import (\n\t\""+module+folder+"\"",
		"\tcube.Family,", "\tcube.Family,\n\tdropfour.Family,",
	).Replace(string(listed))
	replace[list] = filepath.Join(temp, "games.go")
	overlay, _ := json.Marshal(map[string]any{"Replace": replace})
	overlayFile, binary := filepath.Join(temp, "overlay.json"), filepath.Join(temp, "parlor.exe")
	if err := errors.Join(err, os.WriteFile(replace[list], []byte(edited), 0o600), os.WriteFile(overlayFile, overlay, 0o600)); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-overlay", overlayFile, "-o", binary, "./cmd/parlor").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return binary
}

func TestAddingAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("the program is not built under -short")
	}
	binary, home := buildWithDropFour(t), t.TempDir()
	for _, step := range []struct {
		args, input string
		want        []string
	}{
		{"play dropfour human human", "d3\na1\na2\nb1\nb2\nc1\nhint\nc2\nd1\n", []string{
			"Drop Four", "drop a piece into a column", "d3 has an empty cell below it",
			"Play d1: it stops your opponent from winning at once.", "(Black) wins with the line a1, b1, c1, d1",
		}},
		{"review", "", []string{"Move 6, c2 by", "It allows a win at once: d1.", "The turning point was move 6"}},
		{"analyze dropfour --moves c1,c2,d1,d2 --lines 3 --nodes 50000", "", []string{"b1", "e1", "win in 3 plies"}},
		{"solve dropfour --moves c1,c2,d1,d2 --json", "", []string{`"result":"win"`}},
		{"perft dropfour 3", "", []string{"343"}},
		{"play dropfour random smart --seed 1 --json", "", []string{`"winner":2`}},
		{"match dropfour smart:level=1 random --games 2 --seed 1", "", []string{"smart:level=1"}},
		{"play dropfour human human --lang es", "q\n", []string{"Drop Four", "Negro"}},
	} {
		command := exec.CommandContext(t.Context(), binary, strings.Fields(step.args)...)
		command.Env, command.Stdin = append(os.Environ(), "PARLOR_HOME="+home, "PARLOR_DB=", "LC_ALL=en_US.UTF-8"), strings.NewReader(step.input)
		output, err := command.CombinedOutput()
		for _, want := range step.want {
			if !strings.Contains(strings.Join(strings.Fields(string(output)), " "), want) {
				t.Errorf("parlor %s does not say %q: %v\n%s", step.args, want, err, output)
			}
		}
	}
}
