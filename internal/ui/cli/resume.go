package cli

import (
	"errors"
	"unicode"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

type resumeCommand struct {
	ID      string   `arg:"" optional:"" name:"id" help:"library.argument.resume-id"`
	Players []string `arg:"" optional:"" name:"player" help:"library.argument.resume-players"`
	Record  string   `placeholder:"FILE" help:"help.flag.record"`
}

func (c resumeCommand) Run(a *app) error {
	// The id may be left out before the players.
	if c.ID != "" && unicode.IsLetter(rune(c.ID[0])) {
		c.ID, c.Players = "", append([]string{c.ID}, c.Players...)
	}
	named, err := roster.ParseAll(c.Players)
	if err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	if seriesID := c.seriesID(a); seriesID != 0 {
		return unlessLeft(a.resumeSeries(seriesID, named, records))
	}
	id, err := c.id(a)
	if err != nil {
		return err
	}
	return unlessLeft(a.resume(id, named, records))
}

// seriesID is the series that is meant, or 0 for a casual game. An error is
// left for the search for that game to meet and report.
func (c resumeCommand) seriesID(a *app) (id int64) {
	gameID, err := parseGameID(c.ID)
	if (err != nil && c.ID != "") || a.storePlace().IsUnused() {
		return 0
	}
	if db, err := a.openStore(); err == nil {
		id, _ = db.SeriesToResume(a.ctx, gameID)
	}
	return id
}

func (c resumeCommand) id(a *app) (int64, error) {
	if c.ID != "" {
		return parseGameID(c.ID)
	}
	last, err := a.lastUnfinished()
	if errors.Is(err, store.ErrNoGame) {
		return 0, words.Refusal("library.resume.none")
	}
	return last.ID, err
}

// lastUnfinished creates no database, which keeps that out of the first prompt of a first run.
func (a *app) lastUnfinished() (store.Game, error) {
	if a.storePlace().IsUnused() {
		return store.Game{}, store.ErrNoGame
	}
	db, err := a.openStore()
	if err != nil {
		return store.Game{}, err
	}
	return db.LastUnfinished(a.ctx)
}

func (a *app) resume(id int64, named []roster.Entry, records recordFile) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	resumed, err := library.Resume(a.ctx, db, id, named, a.language)
	if err != nil {
		return err
	}
	if err := records.check(resumed.Game.Record); err != nil {
		return err
	}
	if a.fullScreen() {
		return a.showScreen(tui.Resume(resumed), records)
	}
	return a.playGame(resumed.Game, resumed.Players, records)
}

// resumeActivities offer the last unfinished game, if there is one. A store
// that fails is reported once there is a move to save.
func (a *app) resumeActivities() []console.Activity {
	last, err := a.lastUnfinished()
	if err != nil {
		return nil
	}
	label := words.New("library.resume.offer", "Game", view.GameTitle(last.Record), "Players", view.PlayerNames(last.Record), "Count", view.CountMoves(last.Record.Moves))
	return []console.Activity{{
		Choice: console.Choice{Label: label, Word: "resume"},
		Run:    func() error { return a.resume(last.ID, nil, recordFile{}) },
	}}
}

// newKeeper saves a casual game, and reports its troubles on standard error.
func (a *app) newKeeper(stored store.Game) *library.Keeper {
	return library.NewKeeper(a.openStoreWithin, stored, clock.System{}, a.notice)
}
