package parlor

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// TestPackages packs this machine's build, and tries it as its user would.
// Compiling for the other platforms takes minutes, and is left to a release.
func TestPackages(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("packages are built on Linux, and not under -short")
	}
	if err := exec.CommandContext(t.Context(), "sh", "-c", "test -d .git && command -v zip && command -v dpkg-deb").Run(); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal("packages need a git clone, zip and dpkg-deb")
		}
		t.Skip("packages need a git clone, zip and dpkg-deb")
	}
	folder := t.TempDir()
	if output, err := exec.CommandContext(t.Context(), "bash", "packaging/build", "--trial", "--out", folder).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	commit, err := exec.CommandContext(t.Context(), "git", "rev-parse", "HEAD").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ script, want string }{
		{"sha256sum --check SHA256SUMS | grep -c OK", "2"},
		{"dpkg-deb --extract *.deb . && dpkg-deb --field *.deb Package", "parlor"},
		{"usr/bin/parlor version", "commit " + string(commit)},
		{"usr/bin/parlor play cube dumb smart:level=1 --json", `"over":true`},
		{"zcat usr/share/man/man6/parlor.6.gz", ".SS parlor play"},
		{"zcat usr/share/man/es/man6/parlor.6.gz", ".SH NOMBRE"},
		{"cat usr/share/doc/parlor/copyright", "modernc.org/sqlite@v"},
		{"cat usr/share/bash-completion/completions/parlor", "completion bash"},
		{"cat usr/share/zsh/vendor-completions/_parlor", "#compdef parlor"},
		{"cat usr/share/fish/vendor_completions.d/parlor.fish", "completion fish"},
		{"tar -xf *.tar.gz && parlor_*/parlor show othello --json", `"legal":["d3"`},
		{"cd parlor_*/ && cat LICENSE docs/rules.md man/man6/parlor.6 completions/parlor.zsh NOTICES", "Preact"},
	} {
		command := exec.CommandContext(t.Context(), "sh", "-c", step.script)
		command.Dir, command.Env = folder, append(os.Environ(), "LC_ALL=C", "PARLOR_DB=", "PARLOR_HOME="+filepath.Join(folder, "home"))
		if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), step.want) {
			t.Errorf("%s: %v, and want %q in:\n%.2000s", step.script, err, step.want, output)
		}
	}
}
