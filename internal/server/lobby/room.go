package lobby

import (
	"context"
	"errors"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// maxTries is how often something is done anew because another server was first.
const maxTries = 5

// room is one server's copy of a room. Its locks are taken in this order:
// acting, the referee's own, saving, mutex.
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

	// saving is held from reading the revision that a change follows to noting the next.
	saving sync.Mutex

	// mutex guards what the referee's observer reads. Plan, referee, watchers and
	// elsewhere change only under acting too, so either is enough to read them.
	mutex    sync.Mutex
	plan     *plan
	referee  *referee.Referee
	watchers []*Watcher
	// elsewhere are those who watch on other servers.
	elsewhere []string
	stored    store.Version
	// unsaved tells that the library lacks the latest change of a casual game.
	unsaved bool
}

// admit refuses a visitor who may not see the room. An online room is open to
// all who have its link. Any other is its owner's alone.
func (r *room) admit(visitor service.Visitor) error {
	return unless(r.plan.Online || r.plan.ownedBy(visitor), store.ErrNoRoom)
}

// enter does one thing in the loaded room, and releases the caller's hold. If
// the store had a later version, the thing is done again to that.
func (r *room) enter(ctx context.Context, do func() error) error {
	defer r.lobby.release(r)
	r.acting.Lock()
	defer r.acting.Unlock()
	if r.dropped {
		return errDropped
	}
	if r.plan == nil {
		if err := r.refresh(ctx); err != nil {
			return r.lobby.unstored(err)
		}
	}
	defer r.steer()
	for range maxTries {
		if err := do(); !isStale(err) {
			return err
		}
		if err := r.refresh(ctx); err != nil {
			return r.lobby.unstored(err)
		}
	}
	return words.Refusal("lobby.conflict.elsewhere")
}

// isStale reports whether a change failed because another process had changed or deleted the game.
func isStale(err error) bool {
	return errors.Is(err, store.ErrChanged) || errors.Is(err, store.ErrNoGame)
}

func (r *room) version() store.Version {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.stored
}

func (r *room) newReferee(p *plan, stored store.Version) (*referee.Referee, error) {
	ref, err := referee.New(r.recordNow(p, stored), referee.Options{Time: r.lobby.Time, Keep: r.keep})
	if err != nil {
		return nil, err
	}
	ref.Observe(func(event referee.Event) { r.tell(event.Story()...) })
	return ref, nil
}

// adopt makes another game the room's own. None may be running.
func (r *room) adopt(next *plan, ref *referee.Referee, stored store.Version) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.plan, r.referee, r.stored, r.unsaved = next, ref, stored, false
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
		watcher.post(nil)
	}
	if len(r.watchers) > 0 {
		r.lobby.presence.note(r.id, nil)
	}
	r.watchers = nil
}
