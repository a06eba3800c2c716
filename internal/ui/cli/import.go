package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	learning "github.com/parlor-games/parlor/internal/study/progress"
)

type importCommand struct {
	Files []string `arg:"" name:"file" help:"library.argument.files"`
	Game  string   `placeholder:"GAME" help:"library.flag.hint"`
	readingFlags
}

type importReport struct {
	Added    int  `json:"added"`
	Known    int  `json:"known"`
	Problems int  `json:"problems"`
	Studies  int  `json:"studies,omitempty"`
	Progress bool `json:"progress,omitempty"`
}

func (c importCommand) Run(a *app) error {
	watch := a.startProgress(words.New("library.import.summary"))
	defer watch.stop()
	files, err := a.newGameFiles(c.Game, c.readingFlags, watch)
	if err != nil {
		return err
	}
	db, err := a.openStore()
	if err != nil {
		return err
	}
	// Collecting sooner lowers the peak of a large import, and falls to a processor that would be idle.
	defer debug.SetGCPercent(debug.SetGCPercent(75))
	into := db.NewImport()
	var added []string
	var known int
	var learned []record.Progress
	files.options.OnProgress = func(part record.Progress) { learned = append(learned, part) }
	studies, err := c.importAll(a, files, into)
	if err == nil {
		added, known, err = shelfOf(db).Import(a.ctx, "", studies)
	}
	if err == nil {
		err = learning.Learner{Store: db}.Import(a.ctx, learned)
	}
	watch.stop()
	if a.ctx.Err() != nil && err != nil {
		err = words.Failure("library.import.interrupted")
	} else if err != nil {
		err = words.Failure("library.import.stopped", "Reason", err)
	}
	return cmp.Or(a.printImport(importReport{into.Added, into.Known + known, files.problems, len(added), err == nil && len(learned) > 0}), err, files.err())
}

// importAll stores the games, and gives the exported studies that are among them.
func (c importCommand) importAll(a *app, files *gameFiles, into *store.Import) (studies []record.Record, err error) {
	games := 0
	if err := files.inTurn(c.Files, func(path string) error {
		return library.Import(a.ctx, into, files.read(path), func(entry formats.Entry) {
			games++
			files.progress.describe(words.New("library.import.progress", "Count", games, "File", filepath.Base(path)))
			if files.report(entry); entry.Record.Study != "" {
				studies = append(studies, entry.Record)
			}
		})
	}); err != nil {
		return nil, err
	}
	return studies, into.Flush(a.ctx)
}

// kilobytes is the size of the files that have one.
func kilobytes(paths ...string) (size int) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			size += int(info.Size() >> 10)
		}
	}
	return size
}

func (a *app) printImport(report importReport) error {
	if a.JSON {
		return a.printJSON(report)
	}
	sentences := []words.Message{words.New("library.import.added", "Count", report.Added)}
	if report.Studies > 0 {
		sentences = append(sentences, words.New("shelf.imported", "Count", report.Studies))
	}
	if report.Progress {
		sentences = append(sentences, words.New("studio.import.progress-added"))
	}
	if report.Known > 0 {
		sentences = append(sentences, words.New("library.import.known", "Count", report.Known))
	}
	_, err := fmt.Fprintln(a.Out, a.language.TellAll(sentences...))
	return err
}
