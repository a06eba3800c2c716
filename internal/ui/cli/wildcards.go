package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// expandWildcards matches * and ? in the last part of each path, in any letter case,
// as programs on Windows must do for themselves. A pattern without a match stays.
func expandWildcards(paths []string) (expanded []string) {
	for _, path := range paths {
		folder, name := filepath.Split(path)
		before := len(expanded)
		if strings.ContainsAny(name, "*?") {
			pattern := strings.ReplaceAll(strings.ToLower(name), "[", "[[]")
			entries, _ := os.ReadDir(filepath.Clean(folder))
			for _, entry := range entries {
				if matches, _ := filepath.Match(pattern, strings.ToLower(entry.Name())); matches && !entry.IsDir() {
					expanded = append(expanded, folder+entry.Name())
				}
			}
		}
		if len(expanded) == before {
			expanded = append(expanded, path)
		}
	}
	return expanded
}
