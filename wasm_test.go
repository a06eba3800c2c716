package parlor

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// TestWebAssembly runs under Node.js the tests that show that searches keep their time, and that files, reviews and puzzles work there.
func TestWebAssembly(t *testing.T) {
	if _, err := exec.LookPath("node"); testing.Short() || runtime.GOOS == "windows" || err != nil && os.Getenv("CI") != "true" {
		t.Skip("WebAssembly is tested with Node.js and a Unix shell, and not under -short")
	}
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "go", "test", "-short", "-exec", filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/go_js_wasm_exec"),
		"-run", "^Test(SearchesStopAtTheDeadline|Explanations|CoachWarnsOfAnAvoidableLoss|MistakesBecomePuzzles|EveryFormatGivesItsGamesBack|NoCharsetIsGuessed|EachGameHasItsOwnDeclaredCharset)$",
		"./internal/engines", "./internal/study/review", "./internal/formats")
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := command.CombinedOutput(); err != nil || strings.Contains(string(output), "no tests to run") {
		t.Fatalf("%v\n%s", err, output)
	}
}
