package cli

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

type convertCommand struct {
	Files []string `arg:"" name:"file" help:"library.argument.files"`
	To    string   `default:"jsonl" placeholder:"FORMAT" help:"library.flag.to"`
	Game  string   `placeholder:"GAME" help:"library.flag.hint"`
	drawingFlags
	readingFlags
}

func (c convertCommand) Run(a *app) error {
	out, err := c.newWriter(a, c.To)
	if err != nil {
		return err
	}
	watch := a.startProgress(words.Text(""))
	defer watch.stop()
	if a.isTerminal(a.Out) {
		watch.stop()
	}
	files, err := a.newGameFiles(c.Game, c.readingFlags, watch)
	if err != nil {
		return err
	}
	job := conversion{files: files, out: out}
	err = files.inTurn(c.Files, job.convert)
	watch.stop()
	if err = cmp.Or(a.closeGameWriter(out), err); err == nil && job.leftOut > 0 {
		return errors.Join(files.err(), words.Refusal("library.export.incomplete", "Count", job.leftOut))
	}
	return cmp.Or(err, files.err())
}

type conversion struct {
	files   *gameFiles
	out     *formats.Writer
	leftOut int
}

func (c *conversion) convert(path string) error {
	c.files.progress.describe(words.New("files.convert.progress", "File", filepath.Base(path)))
	// A database of one game in the wrong format needs one message, not one for each of its games.
	refusedGame := ""
	for entry := range c.files.read(path) {
		if c.files.report(entry); entry.Err != nil {
			continue
		}
		switch err := c.out.Write(entry.Record); {
		case err == nil:
			refusedGame = ""
		case !words.IsBadInput(err), errors.Is(err, formats.ErrFull):
			return err
		default:
			if c.leftOut++; entry.Record.Game != refusedGame {
				refusal := words.Failure("files.in-game", "File", c.files.name(path), "Number", entry.Number, "Text", err)
				c.files.progress.aside(func() { c.files.app.warn(refusal) })
			}
			refusedGame = entry.Record.Game
		}
	}
	return nil
}
