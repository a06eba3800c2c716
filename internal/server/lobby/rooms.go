package lobby

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// A running clock keeps an online room in memory, so it must run out some day.
	maxClock, maxIncrement = 6 * time.Hour, 10 * time.Minute
	// maxSeries bounds a room's plan, which holds the records of its series.
	maxSeries = 100
)

// Create makes a room. Play begins once someone visits it and every seat is taken.
func (l *Lobby) Create(ctx context.Context, visitor session.Visitor, setup session.Setup, language *words.Language) (*service.Snapshot, error) {
	if err := CheckLimits(setup); err != nil {
		return nil, err
	}
	state, err := service.Begin(setup, visitor, language, l.Time.Now())
	if err == nil && setup.Series > 0 {
		err = l.AllowGames(ctx, visitor, setup.Series)
	}
	if err == nil && setup.FromPosition() && state.HasComputers() {
		err = l.AllowHelp(ctx, visitor, state.Game.Positions)
	}
	if err != nil {
		return nil, err
	}
	return l.open(ctx, library.Session{State: state})
}

// CheckLimits refuses a set-up that a server does not host, however sound it is.
func CheckLimits(setup session.Setup) error {
	switch control, _ := clock.Parse(setup.Clock); {
	case control.Total > maxClock && !control.PerMove || control.Increment > maxIncrement:
		return words.Refusal("lobby.invalid.clock", "Most", clock.Control{Total: maxClock, Increment: maxIncrement}.String())
	case setup.Series > maxSeries:
		return words.Refusal("lobby.invalid.series-length", "Most", maxSeries)
	}
	return nil
}

// open stores a new room, for a game that is new or already in the library.
func (l *Lobby) open(ctx context.Context, made library.Session) (*service.Snapshot, error) {
	if err := l.AllowRoom(ctx, made.State.Owner); err != nil {
		return nil, err
	}
	made.Saved.Room, made.Saved.Server = archive.NewRoomID(), l.id
	if err := l.withStore(func(ctx context.Context) error {
		return made.Saved.Save(ctx, l.Store, made.State, session.Save{Table: true}, l.Time.Now())
	}); err != nil {
		return nil, l.unstored(err)
	}
	return &service.Snapshot{ID: made.Saved.Room, State: made.State, GameID: made.Saved.Game.ID, Time: l.Time}, nil
}

// AllowRoom refuses a visitor who has all the rooms or games that one may have.
func (l *Lobby) AllowRoom(ctx context.Context, visitor session.Visitor) error {
	if visitor.Host {
		return nil
	}
	ids, err := l.Store.UnfinishedRooms(ctx, visitor.ID, visitor.ID, l.Limits.VisitorRooms)
	if err != nil {
		return err
	}
	if len(ids) >= l.Limits.VisitorRooms {
		return words.Refusal("lobby.too-many.rooms", "Most", l.Limits.VisitorRooms)
	}
	return l.AllowGames(ctx, visitor, 1)
}

// AllowGames refuses a visitor who has no space for so many more games in the library.
func (l *Lobby) AllowGames(ctx context.Context, visitor session.Visitor, more int) error {
	if visitor.Host {
		return nil
	}
	count, err := l.Store.CountOwnGames(ctx, visitor.ID)
	if err == nil && count+more > l.Limits.VisitorGames {
		return words.Refusal("lobby.too-many.games", "Most", l.Limits.VisitorGames)
	}
	return err
}

// Look gives a room as it stands. Its game runs for a little while afterwards,
// so that a program can play without watching.
func (l *Lobby) Look(_ context.Context, id string, visitor session.Visitor) (seen *service.Snapshot, err error) {
	err = l.visit(id, visitor, func(r *room) error {
		// Looking needs no store, even where the clock cannot be started.
		if err := r.attend(visitor); library.IsStale(err) {
			return err
		}
		seen = r.snapshot()
		return nil
	})
	return seen, err
}

// peek is [Lobby.Look] without waking the game.
func (l *Lobby) peek(id string, visitor session.Visitor) (seen *service.Snapshot, err error) {
	err = l.visit(id, visitor, func(r *room) error {
		seen = r.snapshot()
		return nil
	})
	return seen, err
}

// List gives a visitor's unfinished rooms, latest first.
func (l *Lobby) List(ctx context.Context, visitor session.Visitor) ([]*service.Snapshot, error) {
	alias := visitor.ID
	if visitor.Host {
		alias = store.TheHost
	}
	ids, err := l.Store.UnfinishedRooms(ctx, visitor.ID, alias, l.Limits.VisitorRooms)
	if err != nil {
		return nil, err
	}
	var rooms []*service.Snapshot
	for _, id := range ids {
		switch seen, err := l.peek(id, visitor); {
		case err == nil && !seen.State.Finished():
			// The console may have finished a game since the room last saw it.
			rooms = append(rooms, seen)
		case service.CodeOf(err) == service.Busy:
			// Any other refusal is of a room that is gone, or that only the console can play.
			return nil, err
		}
	}
	return rooms, nil
}

// Delete closes a room for good. Its games stay in the library.
func (l *Lobby) Delete(_ context.Context, id string, visitor session.Visitor) error {
	return l.visit(id, visitor, func(r *room) error {
		state := r.State()
		if !state.OwnedBy(visitor) && (state.Phase() == session.Waiting || len(state.PlayersOf(visitor)) == 0) {
			return words.Refusal("lobby.forbidden.owner")
		}
		if err := allowLeaving(state); err != nil {
			return err
		}
		return r.close(func(tx *store.Tx) error { return tx.DeleteRoom(id) })
	})
}

// allowLeaving refuses to take an online game away from under the other players.
func allowLeaving(state session.State) error {
	if state.Online && state.Phase() == session.Playing || state.InInterval() {
		return words.Refusal("lobby.conflict.in-play")
	}
	return nil
}
