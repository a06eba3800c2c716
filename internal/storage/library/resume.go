package library

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Session is a session that is ready to be played, and how far the store has it.
type Session struct {
	State session.State
	Saved Saved
}

// Resumer takes up what was left unfinished.
type Resumer struct {
	Store *store.Store
	Owner session.Visitor
	// Named players take the first seats, and the others go to those who had them.
	Named    []roster.Entry
	Language *words.Language
	Seed     uint64
	// Copy leaves the stored game as it is. A game of any origin can then go on, at one screen.
	Copy bool
}

// Any takes up a game, or the series that it belongs to. For the id 0 it takes whichever was played last.
func (r Resumer) Any(ctx context.Context, id int64) (Session, error) {
	room, err := r.Store.SeriesOfGame(ctx, id)
	if id == 0 {
		room, err = r.Store.LastSeries(ctx, true)
	}
	if err == nil {
		return r.Series(ctx, room)
	} else if !errors.Is(err, store.ErrNoRoom) {
		return Session{}, err
	}
	if id == 0 {
		last, err := r.Store.LastUnfinished(ctx)
		if err != nil {
			return Session{}, err
		}
		id = last.ID
	}
	return r.Game(ctx, id)
}

// Game takes up a casual or an imported game. An import stays as its file has it, and play goes on in a copy.
func (r Resumer) Game(ctx context.Context, id int64) (Session, error) {
	stored, err := r.Store.Game(ctx, id)
	if err != nil {
		return Session{}, err
	}
	if !stored.Record.Over && stored.Origin != store.FromPlay && stored.Origin != store.FromImport && !r.Copy {
		return Session{}, words.Refusal("library.resume."+string(stored.Origin), "ID", id)
	}
	// Only here did the person's own command line write the specs.
	trusted := stored.Origin == store.FromPlay && !r.Store.IsShared()
	var resumed Session
	if resumed.State, err = session.TakeUp(stored, r.Named, trusted, r.Seed, r.Owner, r.Language); stored.Origin != store.FromImport && !r.Copy {
		resumed.Saved.Game, resumed.Saved.Round = stored, resumed.State.Round
	}
	return resumed, err
}

// Series takes up the series of a room, whose players cannot be replaced. Those
// who open a path or start a program must be named again if the store is a shared one.
func (r Resumer) Series(ctx context.Context, id string) (Session, error) {
	resumed, err := loadRoom(ctx, r.Store, id)
	if err != nil {
		return Session{}, err
	}
	if resumed.State.Finished() {
		return Session{}, words.Refusal("series.over")
	}
	entries, err := resumed.State.Setup.Entries()
	for index, entry := range entries {
		switch {
		case index < len(r.Named) && r.Named[index].Spec() != entry.Spec():
			return Session{}, words.Refusal("series.other-player", "Number", index+1, "Spec", entry.Spec())
		case index >= len(r.Named) && entry.ReachesOut() && r.Store.IsShared():
			return Session{}, words.Refusal("series.reaches-out", "Spec", entry.Spec())
		}
	}
	// A series that was paused in the browser goes on when it is asked for by name.
	resumed.State.Paused = false
	return resumed, err
}

// LastSeries is the host's own unfinished series that was played last.
func LastSeries(ctx context.Context, db *store.Store) (Session, error) {
	room, err := db.LastSeries(ctx, false)
	if err != nil {
		return Session{}, err
	}
	return loadRoom(ctx, db, room)
}

// loadRoom reads the session of a room, with its clock stopped.
func loadRoom(ctx context.Context, db *store.Store, id string) (Session, error) {
	room, err := db.Room(ctx, id, "")
	if err != nil {
		return Session{}, err
	}
	table, err := ReadTable(room)
	if err != nil {
		return Session{}, err
	}
	state, err := session.Restore(table, room.Game.Record)
	return Session{state, Saved{Room: id, Version: room.Version, Round: table.Round}}, err
}
