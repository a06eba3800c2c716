package cli

import (
	"iter"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

// readingFlags are on every command that reads games from files.
type readingFlags struct {
	Encoding string `placeholder:"NAME" help:"library.flag.encoding"`
	From     string `placeholder:"FORMAT" help:"library.flag.from"`
}

// gameFiles reads the FILE arguments of a command, and keeps count of what is wrong in them.
type gameFiles struct {
	app      *app
	options  formats.Options
	progress *progress
	problems int
}

// newGameFiles takes the spec of --game, which may be empty.
func (a *app) newGameFiles(spec string, flags readingFlags, watch *progress) (files *gameFiles, err error) {
	var hint game.Rules
	if spec != "" {
		if hint, err = loadGame(spec); err != nil {
			return nil, err
		}
	}
	files = &gameFiles{app: a, progress: watch}
	files.options, err = formats.NewOptions(hint, flags.Encoding, flags.From)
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

// inTurn hands over each of the files, and shows how many of their bytes are done.
func (f *gameFiles) inTurn(paths []string, use func(path string) error) error {
	if f.app.HasWildcards {
		paths = expandWildcards(paths)
	}
	done, total := 0, kilobytes(paths...)
	for _, path := range paths {
		if err := use(path); err != nil {
			return err
		}
		done += kilobytes(path)
		f.progress.count(done, total)
	}
	return nil
}

// entries takes - for standard input.
func (f *gameFiles) entries(path string) iter.Seq[formats.Entry] {
	if path == "-" {
		return formats.Read(formats.Source{Name: f.name(path), Reader: f.app.standardInput(), Options: f.options})
	}
	return formats.ReadFile(path, f.options)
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
