// Package formats reads games from any file that Parlor knows, telling the
// format by its content, and writes them in a format chosen by name.
package formats

import (
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/record/jsonl"
	"github.com/parlor-games/parlor/internal/record/scan"
	"github.com/parlor-games/parlor/internal/words"
)

// Source is a file to read.
type Source struct {
	// Name is what messages call the file.
	Name   string
	Reader io.Reader
	// Game settles the game and the rule where the file does not. It may be nil.
	Game game.Rules
	// Folder holds the name files of a WTHOR database. It is nil for a file
	// that has no folder, such as standard input or an upload.
	Folder fs.FS
}

// Entry is one game of a file, or an error in its place.
type Entry struct {
	// Number counts the file's games from 1. It is 0 for an error of the whole file.
	Number int
	// Record has been replayed and checked. It is empty where Err is set.
	Record record.Record
	// Warnings and Err name the file, and the game and the move where there is one.
	Warnings []words.Message
	Err      error
}

// Read yields the games of a file as it comes to them, and goes on after a
// bad one. A file without games yields one error.
func Read(source Source) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		number := 0
		for read := range jsonl.Read(scan.Decode(source.Reader)) {
			number++
			entry := Entry{Number: number, Record: read.Record, Warnings: read.Warnings}
			if read.Err != nil {
				entry.Err = words.Failure("files.in-game", "File", source.Name, "Number", number, "Text", read.Err)
			}
			if !yield(entry) {
				return
			}
		}
	}
}

// ReadFile is [Read] for a path. The hint may be nil.
func ReadFile(path string, hint game.Rules) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(Entry{Err: err})
			return
		}
		defer file.Close()
		Read(Source{Name: path, Reader: file, Game: hint, Folder: os.DirFS(filepath.Dir(path))})(yield)
	}
}
