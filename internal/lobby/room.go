package lobby

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/parlor-games/parlor/internal/referee"
	"github.com/parlor-games/parlor/internal/store"
	"github.com/parlor-games/parlor/internal/words"
)

// room is a room in memory. Its locks are taken in this order: acting, the
// referee's own, mutex.
type room struct {
	lobby *Lobby
	id    string
	// holds counts what keeps the room in memory. The lobby's mutex guards it.
	holds int

	// acting is held through all that a visitor does, and guards these fields.
	acting  sync.Mutex
	dropped bool
	run     *run
	linger  *linger

	// mutex guards what the referee's observer reads. Plan, referee and
	// watchers change only under both locks, so either is enough to read them.
	mutex    sync.Mutex
	plan     *plan
	referee  *referee.Referee
	watchers []*Watcher
	stored   store.Game
	// unsaved tells that the library lacks the latest change of a casual game.
	unsaved bool
}

// visit lets a visitor who may see the room do one thing, and releases the caller's hold.
func (r *room) visit(ctx context.Context, visitor Visitor, do func(*room) error) error {
	return r.enter(ctx, func() error {
		// An online room is open to all who have its link. Any other is its owner's alone.
		if !r.plan.Online && !r.plan.ownedBy(visitor) {
			return store.ErrNoRoom
		}
		return do(r)
	})
}

// enter does one thing in the loaded room, and releases the caller's hold.
func (r *room) enter(ctx context.Context, do func() error) error {
	defer r.lobby.release(r)
	r.acting.Lock()
	defer r.acting.Unlock()
	if r.dropped {
		return errDropped
	}
	if r.plan == nil {
		if err := r.load(ctx); err != nil {
			return err
		}
	}
	err := do()
	if isStale(err) {
		r.drop()
		return words.Refusal("lobby.conflict.elsewhere")
	}
	r.steer()
	return err
}

// isStale reports whether a change failed because another process had changed or deleted the game.
func isStale(err error) bool {
	return errors.Is(err, store.ErrChanged) || errors.Is(err, store.ErrNoGame)
}

func (r *room) load(ctx context.Context) error {
	row, err := r.lobby.Store.Room(ctx, r.id)
	if err != nil {
		return err
	}
	loaded := &plan{}
	if err := json.Unmarshal(row.Plan, loaded); err != nil {
		return err
	}
	var stored store.Game
	if row.GameID != 0 {
		if stored, err = r.lobby.Store.Game(ctx, row.GameID); err != nil {
			return err
		}
	}
	judge, err := r.newReferee(loaded, stored)
	if err == nil {
		r.adopt(loaded, judge, stored)
	}
	return err
}

// begin stores a plan with its game, which is the plan's opening unless one of
// the library is given, and then makes them the room's own.
func (r *room) begin(ctx context.Context, next *plan, stored store.Game) error {
	r.halt()
	judge, err := r.newReferee(next, stored)
	if err != nil {
		return err
	}
	progress, err := r.progress(next, judge.State().Record)
	if err != nil {
		return err
	}
	if err := r.save(ctx, next, func(tx *store.Tx) error { return tx.SaveProgress(r.id, stored.ID, progress) }); err != nil {
		return err
	}
	r.adopt(next, judge, stored)
	return nil
}

// amend stores a changed plan for the same game, and then makes it the room's own.
func (r *room) amend(ctx context.Context, change func(*plan), story ...words.Message) error {
	next := *r.plan
	change(&next)
	if err := r.save(ctx, &next, func(*store.Tx) error { return nil }); err != nil {
		return err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.plan = &next
	r.publish(story)
	return nil
}

func (r *room) save(ctx context.Context, next *plan, also func(*store.Tx) error) error {
	text, err := json.Marshal(next)
	if err != nil {
		return err
	}
	// A visitor who leaves must not leave it in doubt whether the change was stored.
	return r.lobby.Store.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		if err := tx.SavePlan(r.id, text, next.visitors()); err != nil {
			return err
		}
		return also(tx)
	})
}

func (r *room) newReferee(p *plan, stored store.Game) (*referee.Referee, error) {
	account := p.Opening
	if stored.ID != 0 {
		account = stored.Record
	}
	judge, err := referee.New(account, referee.Options{Time: r.lobby.Time, Keep: r.keep})
	if err != nil {
		return nil, err
	}
	judge.Observe(func(event referee.Event) {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.publish(event.Story())
	})
	return judge, nil
}

func (r *room) adopt(next *plan, judge *referee.Referee, stored store.Game) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.plan, r.referee, r.stored, r.unsaved = next, judge, stored, false
	r.publish(nil)
}

// drop gives up the room in memory. Its watchers come back to whatever the store then has.
func (r *room) drop() {
	r.dropped = true
	r.halt()
	r.catchUp()
	r.stopLingering()
	r.lobby.forget(r)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, watcher := range r.watchers {
		close(watcher.changes)
	}
	r.watchers = nil
}
