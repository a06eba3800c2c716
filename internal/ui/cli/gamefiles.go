package cli

import (
	"iter"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

// gameFiles reads the FILE arguments of a command, and keeps count of what is wrong in them.
type gameFiles struct {
	app      *app
	hint     game.Rules
	progress *progress
	problems int
}

// newGameFiles takes the spec of --game, which may be empty.
func (a *app) newGameFiles(spec string, watch *progress) (files *gameFiles, err error) {
	files = &gameFiles{app: a, progress: watch}
	if spec != "" {
		files.hint, err = loadGame(spec)
	}
	return files, err
}

// read ends early at Ctrl-C, which [gameFiles.err] then reports.
func (f *gameFiles) read(path string) iter.Seq[formats.Entry] {
	return func(yield func(formats.Entry) bool) {
		for entry := range f.entries(path) {
			if f.app.ctx.Err() != nil || !yield(entry) {
				return
			}
		}
	}
}

// entries takes - for standard input.
func (f *gameFiles) entries(path string) iter.Seq[formats.Entry] {
	if path == "-" {
		return formats.Read(formats.Source{Name: f.name(path), Reader: f.app.standardInput(), Game: f.hint})
	}
	return formats.ReadFile(path, f.hint)
}

// name is what messages call a file.
func (f *gameFiles) name(path string) string {
	if path == "-" {
		return f.app.language.Say("library.standard-input")
	}
	return path
}

// report prints an entry's warnings and its error.
func (f *gameFiles) report(entry formats.Entry) {
	for _, warning := range entry.Warnings {
		f.progress.aside(func() { f.app.note("library.warning", "Text", warning) })
	}
	if entry.Err != nil {
		f.problems++
		f.progress.aside(func() { f.app.warn(entry.Err) })
	}
}

// err lets the exit status show that something was left out.
func (f *gameFiles) err() error {
	if err := f.app.ctx.Err(); err != nil || f.problems == 0 {
		return err
	}
	return words.Refusal("library.unread", "Count", f.problems)
}
