package lobby

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Game loads a game of the library. To all but the host, only their own games exist.
func (l *Lobby) Game(ctx context.Context, visitor service.Visitor, id int64) (store.Game, error) {
	missing := words.Refusal("lobby.not-found.game", "ID", id)
	if !visitor.Host {
		if owns, err := l.Store.OwnsGame(ctx, id, visitor.ID); err != nil {
			return store.Game{}, err
		} else if !owns {
			return store.Game{}, missing
		}
	}
	stored, err := l.Store.Game(ctx, id)
	if errors.Is(err, store.ErrNoGame) {
		err = missing
	}
	return stored, err
}

// Resume gives the room in which an unfinished game of the library goes on, and opens one if it has none.
func (l *Lobby) Resume(ctx context.Context, visitor service.Visitor, id int64, language *words.Language) (*Snapshot, error) {
	if _, err := l.Game(ctx, visitor, id); err != nil {
		return nil, err
	}
	if known, err := l.Store.RoomOfGame(ctx, id); err == nil {
		return l.peek(ctx, known, visitor)
	} else if !errors.Is(err, store.ErrNoRoom) {
		return nil, err
	}
	resumed, err := library.Resume(ctx, l.Store, id, nil, language)
	if err != nil {
		return nil, err
	}
	positions, err := resumed.Game.Record.Replay()
	if err != nil {
		return nil, err
	}
	made, err := resumedPlan(resumed, visitor, language)
	if err != nil {
		return nil, err
	}
	made.Opener = made.Seating[positions[0].Turn()-1]
	if err := l.allowComputers(ctx, visitor, made, positions); err != nil {
		return nil, err
	}
	return l.open(ctx, visitor, made, resumed.Game)
}

// resumedPlan seats a record's players. The console would trust those of the
// host's own games, but here they are checked like those of any set-up.
func resumedPlan(resumed library.Resumption, owner service.Visitor, language *words.Language) (made *plan, err error) {
	rec := resumed.Game.Record
	made = &plan{
		Place: service.Place{Game: rec.Game, Seed: new(rand.Uint64())}, Clock: rec.Clock, Swap2: rec.Opening().Rule != nil, Pace: defaultPace,
		Owner: owner.ID, ByHost: owner.Host, Language: language.Code(), Round: 1, Opening: rec,
	}
	var setup service.Setup
	for index, entry := range resumed.Players {
		// A name from a file may be too long for a player. The record keeps it all the same.
		if named, err := entry.Named(rec.Players[index].Name); err == nil {
			entry = named
		}
		setup.Players, made.Seating = append(setup.Players, service.Player{Spec: entry.String()}), append(made.Seating, index)
	}
	made.Seating = opening.Reseated(rec.Opening(), made.Seating)
	made.Members, err = request(setup).members(owner)
	return made, err
}

// DeleteGame removes a game from the library, with the room that it is the
// present game of. For a visitor who shares it with others, it only ceases to be theirs.
func (l *Lobby) DeleteGame(ctx context.Context, visitor service.Visitor, id int64) error {
	if _, err := l.Game(ctx, visitor, id); err != nil {
		return err
	}
	remove := func(tx *store.Tx) error {
		if visitor.Host {
			return tx.DeleteGame(id)
		}
		return tx.DisownGame(id, visitor.ID)
	}
	known, err := l.Store.RoomOfGame(ctx, id)
	if errors.Is(err, store.ErrNoRoom) {
		return l.Store.Write(ctx, remove)
	} else if err != nil {
		return err
	}
	return l.enter(ctx, known, func(r *room) error {
		if err := r.refresh(ctx); err != nil {
			return l.unstored(err)
		}
		if err := r.snapshot().allowLeaving(); err != nil && !visitor.Host {
			return err
		}
		return r.close(ctx, remove)
	})
}
