package lobby

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/words"
)

// backlog is how far a watcher may fall behind before it misses the oldest
// changes. Each snapshot is whole, so it only misses their story.
const backlog = 16

// Watcher follows one room, and makes its visitor present there.
type Watcher struct {
	room    *room
	visitor Visitor
	changes chan *Snapshot
}

// Watch begins to follow a room. The watcher must be closed.
func (l *Lobby) Watch(ctx context.Context, id string, visitor Visitor) (watcher *Watcher, err error) {
	err = l.visit(ctx, id, visitor, func(r *room) error {
		if r.plan.Online && len(r.plan.seatsOf(visitor)) == 0 && r.snapshot().spectators >= l.Limits.Spectators {
			return words.Refusal("lobby.busy.spectators", "Most", l.Limits.Spectators)
		}
		watcher = &Watcher{room: r, visitor: visitor, changes: make(chan *Snapshot, backlog)}
		l.retain(r)
		r.stopLingering()
		r.setWatchers(append(slices.Clip(r.watchers), watcher))
		return nil
	})
	return watcher, err
}

// Changes gives the room as it stands, and then after each change. It is
// closed if the room leaves memory; watching again tells what became of it.
func (w *Watcher) Changes() <-chan *Snapshot { return w.changes }

// Close stops watching. A game that nobody watches stops too, unless it is an online one with a clock.
func (w *Watcher) Close() {
	r := w.room
	_ = r.enter(context.Background(), func() error {
		r.setWatchers(slices.DeleteFunc(slices.Clone(r.watchers), func(other *Watcher) bool { return other == w }))
		if len(r.watchers) == 0 {
			r.lingerOn(false)
		}
		return nil
	})
}

func (r *room) setWatchers(watchers []*Watcher) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.watchers = watchers
	r.publish(nil)
}

// publish tells every watcher how the room stands, and waits for none. The caller holds the mutex.
func (r *room) publish(story []words.Message) {
	if len(r.watchers) == 0 {
		return
	}
	seen := r.snapshotLocked()
	if seen.story = story; r.unsaved && len(story) > 0 {
		seen.story = append(story, words.New("lobby.unsaved"))
	}
	for _, watcher := range r.watchers {
		if len(watcher.changes) == backlog {
			select {
			case <-watcher.changes:
			default:
			}
		}
		watcher.changes <- seen
	}
}

func (r *room) snapshot() *Snapshot {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.snapshotLocked()
}

func (r *room) snapshotLocked() *Snapshot {
	state := r.referee.State()
	seen := &Snapshot{id: r.id, plan: r.plan.seatedAt(state.Record), state: state, gameID: r.stored.ID}
	seen.board = sync.OnceValues(func() ([]byte, error) { return json.Marshal(seen.state.Board()) })
	for _, watcher := range r.watchers {
		seats := seen.plan.seatsOf(watcher.visitor)
		seen.connected = append(seen.connected, seats...)
		if len(seats) == 0 && r.plan.Online {
			seen.spectators++
		}
	}
	return seen
}
