package lobby

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// refresh loads the room, or brings it in line with what others have stored.
// One that has been deleted is dropped.
func (r *room) refresh(ctx context.Context) error {
	known := r.version()
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	row, err := r.lobby.Store.Room(ctx, r.id, r.lobby.id)
	if errors.Is(err, store.ErrNoRoom) && r.plan != nil {
		r.drop()
	}
	if err != nil {
		return err
	}
	arrivals := r.setElsewhere(row.Elsewhere)
	if row.Revision == known.Revision && row.Game.Revision == known.Game.Revision {
		if arrivals {
			r.tell()
		}
		return nil
	}
	next := &plan{}
	if err := json.Unmarshal(row.Plan, next); err != nil {
		return err
	}
	if r.plan != nil && !r.plan.waiting() && r.plan.Round == next.Round {
		return r.follow(known, next, row.Version)
	}
	r.halt()
	ref, err := r.newReferee(next, row.Version)
	if err == nil {
		r.adopt(next, ref, row.Version)
	}
	return err
}

// hear takes in news of the room, which seldom needs a query.
func (r *room) hear(ctx context.Context, news store.News) error {
	known := r.version()
	if next, found := news.After(known); found {
		return r.follow(known, r.plan, next)
	}
	return r.refresh(ctx)
}

// follow takes over a version of the present game that has come after a known one.
func (r *room) follow(known store.Version, next *plan, stored store.Version) error {
	before := r.plan
	err := r.referee.Follow(func() (record.Record, bool) {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		// This server's own computer or clock may have stored a change meanwhile.
		if r.stored.Revision != known.Revision && r.stored.Revision >= stored.Revision {
			return record.Record{}, false
		}
		r.plan, r.stored, r.unsaved = next, stored, false
		return r.recordNow(next, stored), true
	})
	if err != nil {
		r.drop()
	} else if r.plan.Declined != nil && before.Declined == nil {
		r.tell(r.snapshot().declined())
	}
	return err
}

func (r *room) setElsewhere(visitors []string) (changed bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	changed, r.elsewhere = !slices.Equal(r.elsewhere, visitors), visitors
	return changed
}
