package lobby

import (
	"context"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// This file keeps a room in memory in step with the store.

var (
	errUnstored  = words.Refusal("lobby.busy.store")
	errElsewhere = words.Refusal("lobby.conflict.elsewhere")
)

// withStore has a context of its own, since a visitor who leaves must not leave it in doubt whether a change was stored.
func (l *Lobby) withStore(use func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), library.StoreTimeout)
	defer cancel()
	return use(ctx)
}

// unstored turns a failure of the store into the refusal that has a visitor try again.
func (l *Lobby) unstored(err error) error {
	if err == nil || library.IsStale(err) || words.IsBadInput(err) {
		return err
	}
	if !l.cutOff.Load() {
		l.complaints.Do(func() { l.Log.Error("a room could not be stored or loaded", "error", err) })
	}
	return errUnstored
}

// save stores a step. The moves of a casual game can go on without, unless another server might be asked about them.
func (r *room) save(state session.State, save session.Save) error {
	l := r.lobby
	essential := save.Table || state.Guarded() || l.Store.IsShared()
	if essential && (l.cutOff.Load() || r.outage != l.outage.Load()) {
		// Nobody is charged for an outage, so the clocks are put right first.
		return errUnstored
	}
	err := l.unstored(l.withStore(func(ctx context.Context) error {
		if err := r.saved.CatchUp(ctx, l.Store, l.Time.Now()); err != nil {
			return err
		}
		return r.saved.Save(ctx, l.Store, state, save, l.Time.Now())
	}))
	if errors.Is(err, errUnstored) && !essential {
		r.saved.Owe(state, save)
		return nil
	}
	return err
}

// refresh loads the room, or brings it in line with what others have stored. One that has been deleted is dropped.
func (r *room) refresh() error {
	for range maxTries {
		var stored store.Room
		err := r.lobby.withStore(func(ctx context.Context) (err error) {
			stored, err = r.lobby.Store.Room(ctx, r.saved.Room, r.lobby.id)
			return err
		})
		if err == nil {
			err = r.take(stored)
		} else if errors.Is(err, store.ErrNoRoom) {
			r.drop()
		}
		if !library.IsStale(err) {
			return err
		}
	}
	return errElsewhere
}

func (r *room) take(stored store.Room) error {
	before := r.elsewhere
	r.elsewhere = stored.Elsewhere
	for visitor, at := range stored.Seen {
		// The other server notes that a socket has closed a moment after it tells of it.
		if r.seen[visitor] = later(r.seen[visitor], at); slices.Contains(before, visitor) && !r.isConnected(visitor) {
			r.seen[visitor] = r.Time.Now()
		}
	}
	if stored.Revision == r.saved.Revision && stored.Game.Revision == r.saved.Game.Revision {
		if !slices.Equal(before, r.elsewhere) {
			r.publish(nil)
		}
		return r.tellPresence()
	}
	table, err := library.ReadTable(stored)
	if err == nil {
		// The console stores its series here too, with whichever players.
		err = service.AdmitPlayers(table.Setup)
	}
	if err != nil {
		return err
	}
	return r.follow(table, stored.Version)
}

// hear takes in news of the room, which seldom needs a query.
func (r *room) hear(news store.News) error {
	if next, found := news.After(r.saved.Version); found {
		return r.follow(r.State().Table, next)
	}
	return r.refresh()
}

// follow takes over a stored version.
func (r *room) follow(table session.Table, version store.Version) error {
	stored := session.Stored{Table: table, Record: version.Game.Record, Presence: r.presenceAt(table)}
	// Only online does a clock run for nobody, as after a server has been killed.
	if table.Online || len(r.elsewhere) > 0 || r.State().Attended {
		stored.Since = version.Since
	}
	before := r.saved
	r.saved = library.Saved{Room: before.Room, Server: before.Server, Version: version, Round: table.Round}
	err := r.Apply(stored)
	if err != nil {
		r.saved = before
	}
	return err
}

// close makes a change that may remove the room, and then gives it up in memory.
func (r *room) close(change func(*store.Tx) error) error {
	err := r.lobby.withStore(func(ctx context.Context) error {
		if err := r.saved.CatchUp(ctx, r.lobby.Store, r.Time.Now()); err != nil {
			return err
		}
		return r.lobby.Store.Write(ctx, func(tx *store.Tx) error {
			if err := tx.ClaimRoom(r.saved.Claim()); err != nil {
				return err
			}
			return change(tx)
		})
	})
	if err == nil {
		r.drop()
	}
	return r.lobby.unstored(err)
}
