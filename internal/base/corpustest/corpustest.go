// Package corpustest gives tests other people's files, which are kept outside
// the project in the folder that PARLOR_CORPUS names.
package corpustest

import (
	"os"
	"path/filepath"
	"testing"
)

// Glob lists the files that match a pattern. It skips the test if there is no
// corpus, and fails it if the corpus has no such file.
func Glob(t testing.TB, pattern string) []string {
	t.Helper()
	root := os.Getenv("PARLOR_CORPUS")
	if root == "" {
		t.Skip("PARLOR_CORPUS is not set")
	}
	paths, _ := filepath.Glob(filepath.Join(root, pattern))
	if len(paths) == 0 {
		t.Fatalf("no file in PARLOR_CORPUS (%s) matches %s", root, pattern)
	}
	return paths
}

// Read gives the content of a file, and skips or fails as [Glob] does.
func Read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(Glob(t, path)[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
