package lobby

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// storeTimeout is how long a change waits for a store that does not answer.
const storeTimeout = 10 * time.Second

var errUnstored = words.Refusal("lobby.busy.store")

// unstored turns a failure of the store into the refusal that has a visitor try again.
func (l *Lobby) unstored(err error) error {
	if err == nil || isStale(err) || errors.Is(err, store.ErrNoRoom) {
		return err
	}
	if !l.cutOff.Load() && !errors.Is(err, context.Canceled) {
		l.complaints.Do(func() { l.Log.Error("a room could not be stored or loaded", "error", err) })
	}
	return errUnstored
}

// needsStore tells whether a change counts only once it is stored. A casual
// game can go on without, unless another server might be asked about it.
func (l *Lobby) needsStore(p *plan) bool { return p.guarded() || l.Store.IsShared() }

// keep stores a change of the game and the room's progress as one.
func (r *room) keep(rec record.Record) error {
	r.saving.Lock()
	defer r.saving.Unlock()
	r.mutex.Lock()
	present, stored, state, watchedElsewhere := r.plan, r.stored, r.referee.State(), len(r.elsewhere) > 0
	stopping := !r.unsaved && state.StandsAs(rec)
	r.mutex.Unlock()
	switch {
	case stopping && (present.Online || watchedElsewhere):
		// The clock stops only on this server.
		return nil
	case stored.Game.ID == 0 && len(rec.Moves) == 0 && !rec.Over && !present.guarded():
		// A stopped clock alone does not make a game for the library.
		return nil
	case r.lobby.cutOff.Load() && r.lobby.needsStore(present):
		// Nobody is charged for an outage, so the clocks are put right first.
		return errUnstored
	}
	next, err := state.At(rec)
	if err != nil {
		return err
	}
	saved, err := r.saveGame(present, stored, next, stopping)
	if isStale(err) {
		// The referee is in mid-change, so the room is refreshed from outside.
		r.lobby.hear(store.News{Room: r.id})
		return err
	}
	if err = r.lobby.unstored(err); err != nil {
		if r.lobby.needsStore(present) {
			return err
		}
		saved = stored
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.stored, r.unsaved = saved, err != nil
	return nil
}

// catchUp tries again to store a casual game that is not running.
func (r *room) catchUp() {
	r.mutex.Lock()
	unsaved := r.unsaved
	r.mutex.Unlock()
	if unsaved {
		_ = r.keep(r.referee.State().Record)
	}
}

func (r *room) saveGame(p *plan, stored store.Version, next referee.State, stopping bool) (store.Version, error) {
	progress := r.progress(p, next)
	if stopping {
		progress.Since = time.Time{}
	}
	if stored.Game.ID == 0 {
		stored.Game.Origin = p.origin()
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	return r.lobby.Store.SaveRoomGame(ctx, r.claim(stored), stored.Game, next.Record, progress, p.visitors())
}

func (r *room) claim(stored store.Version) store.Claim {
	return store.Claim{Server: r.lobby.id, Room: r.id, Revision: stored.Revision}
}

// progress is how far the room has come with a game whose clock, if any, starts now.
func (r *room) progress(p *plan, state referee.State) store.Progress {
	now, rec := r.lobby.Time.Now(), state.Record
	progress := store.Progress{Finished: p.finished(rec), Ply: state.Ply(), SavedAt: now}
	if p.guarded() && !p.waiting() && !rec.Over {
		progress.Guarded = state.Position()
	}
	if p.hasRunningClock(rec) && (p.Online || r.lobby.Store.IsShared()) {
		if progress.Since = now; p.Online {
			progress.Due = p.due(state, now)
		}
	}
	return progress
}

// begin stores a plan with its game, which is the plan's opening unless one of
// the library is given, and then makes them the room's own.
func (r *room) begin(ctx context.Context, next *plan, given store.Game) error {
	r.halt()
	ref, err := r.newReferee(next, store.Version{Game: given})
	if err != nil {
		return err
	}
	progress := r.progress(next, ref.State())
	return r.save(ctx, func(tx *store.Tx) error {
		if err := r.savePlan(tx, next); err != nil {
			return err
		}
		return tx.SaveProgress(r.id, given.ID, progress)
	}, func() {
		r.plan, r.referee, r.stored.Game, r.stored.Since, r.unsaved = next, ref, given, progress.Since, false
		r.publish(nil)
	})
}

// amend stores a changed plan for the same game, and then makes it the room's own.
func (r *room) amend(ctx context.Context, change func(*plan)) error {
	next := *r.plan
	next.Declined = nil
	change(&next)
	return r.save(ctx, func(tx *store.Tx) error { return r.savePlan(tx, &next) }, func() {
		var story []words.Message
		if r.plan = &next; next.Declined != nil {
			story = append(story, r.snapshotLocked().declined())
		}
		r.publish(story)
	})
}

func (r *room) savePlan(tx *store.Tx, next *plan) error {
	text, err := json.Marshal(next)
	if err != nil {
		return err
	}
	return tx.SavePlan(r.id, text, next.visitors())
}

// save stores the room's next revision, and then has it applied under the mutex.
func (r *room) save(ctx context.Context, change func(*store.Tx) error, apply func()) error {
	r.saving.Lock()
	defer r.saving.Unlock()
	claim := r.claim(r.version())
	// A visitor who leaves must not leave it in doubt whether the change was stored.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	if err := r.lobby.Store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.ClaimRoom(claim); err != nil {
			return err
		}
		return change(tx)
	}); err != nil {
		return r.lobby.unstored(err)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.stored.Revision++
	apply()
	return nil
}
