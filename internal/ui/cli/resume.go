package cli

import (
	"errors"
	"unicode"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/console"
)

type resumeCommand struct {
	ID      string   `arg:"" optional:"" name:"id" help:"library.argument.resume-id"`
	Players []string `arg:"" optional:"" name:"player" help:"library.argument.resume-players"`
	Record  string   `placeholder:"FILE" help:"help.flag.record"`
}

var errNothingToResume = words.Refusal("library.resume.none")

func (c resumeCommand) Run(a *app) error {
	// The id may be left out before the players.
	if c.ID != "" && unicode.IsLetter(rune(c.ID[0])) {
		c.ID, c.Players = "", append([]string{c.ID}, c.Players...)
	}
	named, err := roster.ParseAll(c.Players)
	var id int64
	switch {
	case err != nil:
	case c.ID != "":
		id, err = archive.ParseID(c.ID)
	case a.storePlace().IsUnused():
		err = errNothingToResume
	}
	if err != nil {
		return err
	}
	resumer, err := a.resumer(named)
	if err != nil {
		return err
	}
	resumed, err := resumer.Any(a.ctx, id)
	if id == 0 && errors.Is(err, store.ErrNoGame) {
		return errNothingToResume
	} else if err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	return unlessLeft(a.playSession(resumed, records))
}

func (a *app) resumer(named []roster.Entry) (library.Resumer, error) {
	db, err := a.openStore()
	return library.Resumer{Store: db, Owner: session.Visitor{Host: true}, Named: named, Language: a.language, Seed: a.newSeed()}, err
}

// resumeActivities offer the last unfinished game and series. They create no library, which keeps
// that out of a first run's first prompt, and one that fails is reported once there is a move to save.
func (a *app) resumeActivities() (offers []console.Activity) {
	if a.storePlace().IsUnused() {
		return nil
	}
	db, err := a.openStore()
	if err != nil {
		return nil
	}
	offer := func(label words.Message, word string, resume func(library.Resumer) (library.Session, error)) {
		offers = append(offers, console.Activity{Choice: console.Choice{Label: label, Word: word}, Run: func() error {
			resumer, _ := a.resumer(nil) // The store is open.
			resumed, err := resume(resumer)
			if err != nil {
				return err
			}
			return a.playSession(resumed, recordFile{})
		}})
	}
	if last, err := db.LastUnfinished(a.ctx); err == nil {
		label := words.New("library.resume.offer", "Game", view.GameTitle(last.Record), "Players", view.PlayerNames(last.Record), "Count", view.CountMoves(last.Record.Moves))
		offer(label, "resume", func(from library.Resumer) (library.Session, error) { return from.Game(a.ctx, last.ID) })
	}
	if last, err := library.LastSeries(a.ctx, db); err == nil {
		offer(last.State.Series().Offer(), "series", func(from library.Resumer) (library.Session, error) { return from.Series(a.ctx, last.Saved.Room) })
	}
	return offers
}
