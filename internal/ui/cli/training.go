package cli

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/study/training"
)

// journalIn is the one that the host's browser shows.
func journalIn(db *store.Store) training.Journal {
	return training.Journal{Store: db, Visitor: session.Visitor{Host: true}}
}

// keepReview notes the review of a game of the library. It only says so if that fails, since the review stands.
func (a *app) keepReview(id int64, reviewed review.Review) {
	if id == 0 {
		return
	}
	watch := a.startProgress(words.New("puzzle.file.proving"))
	db, err := a.openStore()
	if err == nil {
		err = journalIn(db).Keep(a.ctx, id, reviewed)
	}
	if watch.stop(); err != nil && a.ctx.Err() == nil {
		a.note("puzzle.not-saved", "Reason", err)
	}
}

// keepFoundReview is for the full screen, which reviews records and does not know which are in the library.
func (a *app) keepFoundReview(ctx context.Context, reviewed review.Review) error {
	if a.storePlace().IsUnused() {
		return nil
	}
	db, err := a.openStoreWithin(ctx)
	if err != nil {
		return err
	}
	id, err := db.FindGame(ctx, reviewed.Record)
	if err != nil {
		return err
	}
	return journalIn(db).Keep(ctx, id, reviewed)
}

// fromMistakes poses or lists the puzzles of the person's reviewed games.
func (c puzzleCommand) fromMistakes(a *app, rules game.Rules) error {
	db, err := a.readStore()
	if err != nil {
		return err
	}
	journal := journalIn(db)
	all, err := journal.Read(a.ctx)
	if err != nil {
		return err
	}
	mistakes, err := all.Mistakes(rules)
	switch {
	case err != nil:
		return err
	case len(mistakes.Puzzles) == 0:
		return words.Refusal("puzzle.refused.no-mistakes", "Game", view.GameName(rules))
	case c.List:
		return a.printPuzzles(mistakes.Puzzles)
	}
	return unlessLeft(a.showPuzzles(puzzle.Set{
		Puzzles: mistakes.Puzzles, Solved: mistakes.Solved,
		Keep:    func(id string) error { return journal.Solve(a.ctx, mistakes.Sources[id]) },
		Preface: func(id string) words.Message { return mistakes.Sources[id].Preface() },
	}))
}
