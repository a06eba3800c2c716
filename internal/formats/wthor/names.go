package wthor

import (
	"bytes"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
)

// names is a file of players or of tournaments, which games refer to by number.
type names struct {
	extension string
	list      []string
}

// at gives a number in place of a missing name, so that players stay distinct.
func (n names) at(number uint16, replay *draft.Draft) string {
	if int(number) < len(n.list) {
		return n.list[number]
	}
	replay.Assume(words.New("files.warning.no-names", "Extension", n.extension))
	return "#" + strconv.Itoa(int(number))
}

// loadNames gives as many names as can be read: the games matter more.
func loadNames(folder fs.FS, gamesName, extension string, width int) names {
	loaded := names{extension: extension}
	name := findFile(folder, gamesName, extension)
	if name == "" {
		return loaded
	}
	file, err := folder.Open(name)
	if err != nil {
		return loaded
	}
	defer file.Close()
	const maxNames = 1 << 16
	data, _ := io.ReadAll(io.LimitReader(file, int64(HeaderSize+maxNames*width)))
	for entry := range slices.Chunk(data[min(HeaderSize, len(data)):], width) {
		if len(entry) == width {
			text, _, _ := bytes.Cut(entry, []byte{0})
			text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // any byte is a letter
			loaded.list = append(loaded.list, string(bytes.TrimSpace(text)))
		}
	}
	return loaded
}

// findFile picks, in any letter case, the file with that extension whose name
// begins most like that of the games.
func findFile(folder fs.FS, gamesName, extension string) string {
	if folder == nil {
		return ""
	}
	entries, _ := fs.ReadDir(folder, ".")
	wanted, best, bestShared := strings.ToLower(filepath.Base(gamesName)), "", -1
	for _, entry := range entries {
		name, shared := strings.ToLower(entry.Name()), 0
		for shared < min(len(name), len(wanted)) && name[shared] == wanted[shared] {
			shared++
		}
		if filepath.Ext(name) != extension || shared <= bestShared || strings.HasPrefix(name, "._") {
			continue
		}
		if info, err := fs.Stat(folder, entry.Name()); err == nil && info.Mode().IsRegular() {
			best, bestShared = entry.Name(), shared
		}
	}
	return best
}
