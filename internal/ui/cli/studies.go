package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/study"
)

type studiesCommand struct {
	List    studiesListCommand    `cmd:"" default:"1" help:"shelf.help.list"`
	Add     studiesAddCommand     `cmd:"" help:"shelf.help.add"`
	Export  studiesExportCommand  `cmd:"" help:"shelf.help.export"`
	Drill   studiesDrillCommand   `cmd:"" help:"drill.help"`
	Rename  studiesRenameCommand  `cmd:"" help:"shelf.help.rename"`
	Delete  studiesDeleteCommand  `cmd:"" help:"shelf.help.delete"`
	Restore studiesRestoreCommand `cmd:"" help:"shelf.help.restore"`
}

// shelfOf holds the studies of this machine's user, who is also the page's host.
func shelfOf(db *store.Store) study.Shelf { return study.Shelf{Store: db, Now: time.Now} }

// printStudy tells what has become of a study, by a sentence that may use its Name, its ID and the Count of its moves.
func (a *app) printStudy(id string, info study.Info) error {
	if a.JSON {
		return a.printJSON(info)
	}
	a.say(id, "Name", info.Name, "ID", info.ID, "Count", info.Moves)
	return nil
}

// createStudy names the study after the record if the name is empty.
func (a *app) createStudy(name string, rec record.Record) (study.Info, error) {
	db, err := a.openStore()
	if err != nil {
		return study.Info{}, err
	}
	made, err := shelfOf(db).Create(a.ctx, cmp.Or(name, study.NameFor(rec, a.language)), rec)
	return made.Info, err
}

type studiesListCommand struct{}

func (studiesListCommand) Run(a *app) error {
	const shortID = 8
	db, err := a.readStore()
	if err != nil {
		return err
	}
	listed, err := shelfOf(db).List(a.ctx)
	switch {
	case err != nil:
		return err
	case a.JSON:
		return printEachJSON(a, listed)
	case len(listed) == 0:
		a.note("shelf.empty")
	}
	printTable(a, a.headings("shelf", "id", "name", "game", "moves", "changed"), listed, func(info study.Info) []string {
		return []string{info.ID[:min(len(info.ID), shortID)], words.Plain(info.Name), info.Game, strconv.Itoa(info.Moves), info.Updated.Local().Format("2006-01-02 15:04")}
	})
	return nil
}

type studiesAddCommand struct {
	File string `arg:"" help:"shelf.argument.file"`
	Name string `placeholder:"NAME" help:"shelf.flag.name"`
	Game string `placeholder:"GAME" help:"library.flag.hint"`
	readingFlags
}

// Run makes one tree of all the file's games, which is how a repertoire is begun.
func (c studiesAddCommand) Run(a *app) error {
	watch := a.startProgress(words.New("files.convert.progress", "File", filepath.Base(c.File)))
	defer watch.stop()
	files, err := a.newGameFiles(c.Game, c.readingFlags, watch)
	if err != nil {
		return err
	}
	var merger study.Merger
	for entry := range files.read(c.File) {
		if files.report(entry); entry.Err != nil {
			continue
		}
		if err := merger.Add(entry.Record); err != nil {
			return words.Refusal("files.in-game", "File", files.name(c.File), "Number", entry.Number, "Text", err)
		}
	}
	watch.stop()
	rec, found := merger.Record()
	if !found || a.ctx.Err() != nil {
		return files.err()
	}
	if c.Name == "" && rec.Study == "" && c.File != "-" {
		c.Name = study.Fit(strings.TrimSuffix(filepath.Base(c.File), filepath.Ext(c.File)))
	}
	made, err := a.createStudy(c.Name, rec)
	if err != nil {
		return err
	}
	return cmp.Or(a.printStudy("shelf.added", made), files.err())
}

type studiesExportCommand struct {
	Studies []string `arg:"" optional:"" name:"study" help:"shelf.argument.studies"`
	To      string   `default:"jsonl" placeholder:"FORMAT" help:"library.flag.to"`
}

func (c studiesExportCommand) Run(a *app) error {
	out, err := a.newGameWriter(c.To)
	if err != nil {
		return err
	}
	db, err := a.readStore()
	if err != nil {
		return err
	}
	var records []record.Record
	for _, name := range c.Studies {
		found, err := shelfOf(db).Find(a.ctx, name)
		if err != nil {
			return err
		}
		records = append(records, found.Export())
	}
	if len(c.Studies) == 0 {
		for rec, err := range shelfOf(db).Export(a.ctx) {
			if err != nil {
				return err
			}
			records = append(records, rec)
		}
	}
	var unfit error
	for _, rec := range records {
		if err := out.Write(rec); words.IsBadInput(err) {
			unfit = errors.Join(unfit, words.Refusal("shelf.left-out", "Name", rec.Study, "Reason", err))
		} else if err != nil {
			return err
		}
	}
	return cmp.Or(a.closeGameWriter(out), unfit)
}

type studyArgument struct {
	Study string `arg:"" help:"shelf.argument.study"`
}

func (c studyArgument) change(a *app, told string, change func(*study.Study)) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	found, err := shelfOf(db).Find(a.ctx, c.Study)
	if err == nil {
		found, err = shelfOf(db).Change(a.ctx, found.ID, func(one *study.Study) error { change(one); return nil })
	}
	if err != nil {
		return err
	}
	return a.printStudy(told, found.Info)
}

type studiesRenameCommand struct {
	studyArgument
	Name string `arg:"" help:"shelf.argument.name"`
}

func (c studiesRenameCommand) Run(a *app) error {
	return c.change(a, "shelf.renamed", func(found *study.Study) { found.Name = c.Name })
}

type studiesDeleteCommand struct{ studyArgument }

func (c studiesDeleteCommand) Run(a *app) error {
	return c.change(a, "shelf.deleted", func(found *study.Study) { found.Deleted = true })
}

type studiesRestoreCommand struct {
	ID string `arg:"" help:"shelf.argument.id"`
}

func (c studiesRestoreCommand) Run(a *app) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	restored, err := shelfOf(db).Restore(a.ctx, c.ID)
	if err != nil {
		return err
	}
	return a.printStudy("shelf.restored", restored.Info)
}
