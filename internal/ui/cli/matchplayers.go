package cli

import (
	"bufio"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// readPlayers gives the players of the command line, and then those of the
// file of --players, which holds a spec a line.
func readPlayers(specs []string, path string) ([]roster.Entry, error) {
	entries, err := roster.ParseAll(specs)
	if err != nil || path == "" {
		return entries, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, badFlag("--players", err)
	}
	defer file.Close()
	lines := bufio.NewScanner(scan.Decode(file, nil))
	for number := 1; len(entries) <= tournament.MaxPlayers && lines.Scan(); number++ {
		spec := strings.TrimSpace(lines.Text())
		if spec == "" || spec[0] == '#' {
			continue
		}
		entry, err := roster.Parse(spec)
		if !utf8.ValidString(spec) {
			err = words.Refusal("files.not-utf8")
		}
		if err != nil {
			return nil, words.Failure("match.bad-line", "File", path, "Line", number, "Reason", err)
		}
		entries = append(entries, entry)
	}
	if err := lines.Err(); err != nil {
		return nil, badFlag("--players", err)
	}
	return entries, nil
}
