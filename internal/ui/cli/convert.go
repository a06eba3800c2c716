package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

type convertCommand struct {
	Files []string `arg:"" name:"file" help:"library.argument.files"`
	To    string   `default:"jsonl" placeholder:"FORMAT" help:"library.flag.to"`
	Game  string   `placeholder:"GAME" help:"library.flag.hint"`
	readingFlags
}

func (c convertCommand) Run(a *app) error {
	out, err := a.newGameWriter(c.To)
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

// newGameWriter writes games to standard output, in the format that --to names.
func (a *app) newGameWriter(format string) (*formats.Writer, error) {
	if a.JSON && !strings.EqualFold(format, "jsonl") {
		return nil, conflict("--json", "--to "+format)
	}
	out, err := formats.NewWriter(format, a.Out)
	if err == nil && out.IsBinary() && a.isTerminal(a.Out) {
		return nil, words.Refusal("files.not-for-terminal", "Format", out.Name, "File", "games"+out.Extension)
	}
	return out, err
}

func (a *app) closeGameWriter(out *formats.Writer) error {
	err := out.Close()
	for _, warning := range out.Warnings() {
		a.note("library.warning", "Text", warning)
	}
	return err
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
