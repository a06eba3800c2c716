package lobby

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Game loads a game of the library. To all but the host only their own games exist, and to members also the public ones.
func (l *Lobby) Game(ctx context.Context, visitor session.Visitor, id int64) (store.Game, error) {
	stored, err := l.ownGame(ctx, visitor, id)
	if service.CodeOf(err) != service.NotFound || !session.IsMember(visitor.ID) {
		return stored, err
	}
	if public, failure := l.Store.IsPublic(ctx, id); !public {
		return stored, cmp.Or(failure, err)
	}
	stored, err = l.Store.Game(ctx, id)
	stored.Foreign = true
	return stored, err
}

// ownGame loads a game that the visitor may continue and delete.
func (l *Lobby) ownGame(ctx context.Context, visitor session.Visitor, id int64) (store.Game, error) {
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
	if err == nil && visitor.Host {
		stored.Visited, err = l.Store.IsVisited(ctx, id)
	}
	return stored, err
}

// Resume gives the room in which an unfinished game of the library goes on, and opens one if it has none.
// A game whose table is closed, or is another's alone, goes on in a copy.
func (l *Lobby) Resume(ctx context.Context, visitor session.Visitor, id int64, language *words.Language) (*service.Snapshot, error) {
	stored, err := l.ownGame(ctx, visitor, id)
	if err != nil {
		return nil, err
	}
	resumer := library.Resumer{Store: l.Store, Owner: visitor, Language: language, Seed: rand.Uint64(), Copy: stored.Origin != store.FromPlay}
	if known, err := l.Store.RoomOfGame(ctx, id); err == nil {
		if seen, err := l.peek(known, visitor); !errors.Is(err, store.ErrNoRoom) {
			return seen, err
		}
		resumer.Copy = true
	} else if !errors.Is(err, store.ErrNoRoom) {
		return nil, err
	}
	resumed, err := resumer.Game(ctx, id)
	if err == nil {
		// The console would trust the players of the host's own games, but here they are checked like any others.
		err = service.AdmitPlayers(resumed.State.Setup)
	}
	if err == nil && resumed.State.HasComputers() {
		if positions := guardable(resumed.State.Game); len(positions) > 0 {
			err = l.AllowHelp(ctx, visitor, positions)
		}
	}
	if err != nil {
		return nil, err
	}
	return l.open(ctx, resumed)
}

// DeleteGame removes a game from the library, with the room that it is the
// present game of. For a visitor who shares it with others, it only ceases to be theirs.
func (l *Lobby) DeleteGame(ctx context.Context, visitor session.Visitor, id int64) error {
	if _, err := l.ownGame(ctx, visitor, id); err != nil {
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
	if visitor.Host {
		// The room may be one that only the console can play, so it is not entered.
		defer l.update(store.News{Room: known})
		return l.Store.Write(ctx, remove)
	}
	return l.enter(known, func(r *room) error {
		if err := r.refresh(); err != nil {
			return l.unstored(err)
		}
		if err := allowLeaving(r.State()); err != nil {
			return err
		}
		return r.close(remove)
	})
}
