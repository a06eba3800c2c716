package cli

import (
	"cmp"
	"errors"
	"iter"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/storage/store"
)

type exportCommand struct {
	IDs []string `arg:"" optional:"" name:"id" help:"library.argument.export-ids"`
	To  string   `default:"jsonl" placeholder:"FORMAT" help:"library.flag.to"`
	drawingFlags
	filterFlags
}

func (c exportCommand) Run(a *app) error {
	out, err := c.newWriter(a, c.To)
	if err != nil {
		return err
	}
	games, total, err := c.games(a)
	if err != nil {
		return err
	}
	err = a.exportGames(out, games, total)
	return cmp.Or(a.closeGameWriter(out), err)
}

// games are those that the command line asks for, and their number.
func (c exportCommand) games(a *app) (iter.Seq2[store.Game, error], int, error) {
	ids, idsErr := c.ids(c.IDs)
	filter, filterErr := c.filter(a)
	if err := cmp.Or(idsErr, filterErr); err != nil {
		return nil, 0, err
	}
	db, err := a.readStore()
	if err != nil {
		return nil, 0, err
	}
	if len(ids) == 0 {
		total, err := db.CountGames(a.ctx, filter)
		if errors.Is(err, store.ErrDamaged) {
			err = nil // the number is only for the progress
		}
		return db.EachGame(a.ctx, filter), total, err
	}
	games, err := a.loadGames(db, ids)
	return func(yield func(store.Game, error) bool) {
		for _, stored := range games {
			if !yield(stored, nil) {
				return
			}
		}
	}, len(games), err
}

// exportGames goes on after a game that cannot be read, or that the format cannot hold.
func (a *app) exportGames(out *formats.Writer, games iter.Seq2[store.Game, error], total int) error {
	watch := a.startProgress(words.New("library.export.progress"))
	defer watch.stop()
	if a.isTerminal(a.Out) {
		watch.stop()
	}
	// Of each kind of game, only the first that is left out is named.
	done, leftOut, named := 0, 0, map[string]bool{}
	var lost []int64
	for stored, err := range games {
		if errors.Is(err, store.ErrDamaged) && stored.ID != 0 {
			lost = append(lost, stored.ID)
			continue
		} else if err != nil {
			return err
		}
		if err := out.Write(stored.Record); words.IsBadInput(err) && !errors.Is(err, formats.ErrFull) {
			if leftOut++; !named[stored.Record.Game] {
				watch.aside(func() { a.warn(words.Failure("library.export.left-out", "ID", stored.ID, "Reason", err)) })
			}
			named[stored.Record.Game] = true
		} else if err != nil {
			return err
		}
		done++
		watch.count(done, total)
	}
	if len(lost) > 0 {
		return archive.Lost(lost, done-leftOut)
	}
	if leftOut > 0 {
		return words.Refusal("library.export.incomplete", "Count", leftOut)
	}
	return nil
}
