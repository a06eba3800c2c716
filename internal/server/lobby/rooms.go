package lobby

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// idLength gives an invitation 80 bits, which no one guesses within the limits on rates.
	idLength  = 16
	idLetters = "abcdefghijklmnopqrstuvwxyz234567"
)

func newID() string { return strings.ToLower(rand.Text()[:idLength]) }

// IsID reports whether text has the form of a room's id.
func IsID(text string) bool { return len(text) == idLength && strings.Trim(text, idLetters) == "" }

// Create makes a room. Play begins once someone visits it and every seat is taken.
func (l *Lobby) Create(ctx context.Context, visitor service.Visitor, setup service.Setup, language *words.Language) (*Snapshot, error) {
	made, err := request(setup).plan(visitor, language, l.Time.Now())
	if err != nil {
		return nil, err
	}
	if made.Series != nil {
		if err := l.AllowGames(ctx, visitor, made.Series.Games); err != nil {
			return nil, err
		}
	}
	if made.fromPosition() {
		line, _ := made.line()
		if err := l.allowComputers(ctx, visitor, made, line.Positions); err != nil {
			return nil, err
		}
	}
	return l.open(ctx, visitor, made, store.Game{})
}

// open stores a new room, for a game that is new or already in the library.
func (l *Lobby) open(ctx context.Context, visitor service.Visitor, made *plan, stored store.Game) (*Snapshot, error) {
	if err := l.allowRoom(ctx, visitor); err != nil {
		return nil, err
	}
	r := &room{lobby: l, id: newID()}
	if err := r.begin(ctx, made, stored); err != nil {
		return nil, err
	}
	return r.snapshot(), nil
}

// allowRoom refuses a visitor who has all the rooms or games that one may have.
func (l *Lobby) allowRoom(ctx context.Context, visitor service.Visitor) error {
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
func (l *Lobby) AllowGames(ctx context.Context, visitor service.Visitor, more int) error {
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
func (l *Lobby) Look(ctx context.Context, id string, visitor service.Visitor) (seen *Snapshot, err error) {
	err = l.visit(ctx, id, visitor, func(r *room) error {
		r.attend()
		seen = r.snapshot()
		return nil
	})
	return seen, err
}

// peek is [Lobby.Look] without waking the game.
func (l *Lobby) peek(ctx context.Context, id string, visitor service.Visitor) (seen *Snapshot, err error) {
	err = l.visit(ctx, id, visitor, func(r *room) error {
		seen = r.snapshot()
		return nil
	})
	return seen, err
}

// List gives a visitor's unfinished rooms, latest first.
func (l *Lobby) List(ctx context.Context, visitor service.Visitor) ([]*Snapshot, error) {
	names := namesOf(visitor)
	ids, err := l.Store.UnfinishedRooms(ctx, names[0], names[len(names)-1], l.Limits.VisitorRooms)
	if err != nil {
		return nil, err
	}
	var rooms []*Snapshot
	for _, id := range ids {
		seen, err := l.peek(ctx, id, visitor)
		switch {
		case errors.Is(err, store.ErrNoRoom):
		case err != nil:
			return nil, err
		case !seen.finished():
			// The console may have finished a game since the room last saw it.
			rooms = append(rooms, seen)
		}
	}
	return rooms, nil
}

// Delete closes a room for good. Its games stay in the library.
func (l *Lobby) Delete(ctx context.Context, id string, visitor service.Visitor) error {
	return l.visit(ctx, id, visitor, func(r *room) error {
		if !r.plan.ownedBy(visitor) && (r.plan.waiting() || !slices.Contains(r.plan.visitors(), visitor.ID)) {
			return words.Refusal("lobby.forbidden.owner")
		}
		if err := r.snapshot().allowLeaving(); err != nil {
			return err
		}
		return r.close(ctx, func(tx *store.Tx) error { return tx.DeleteRoom(id) })
	})
}

// close makes a change that may remove the room, and then gives it up in memory.
func (r *room) close(ctx context.Context, change func(*store.Tx) error) error {
	r.halt()
	err := r.save(ctx, change, func() {})
	if err == nil {
		r.drop()
	}
	return err
}
