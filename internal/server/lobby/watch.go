package lobby

import (
	"context"
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

// backlog is how far a watcher may fall behind before it misses the oldest
// changes. Each snapshot is whole, so it only misses their story.
const backlog = 16

// Watcher follows one room, and makes its visitor present there.
type Watcher struct {
	room    *room
	visitor service.Visitor

	mutex sync.Mutex
	// unsent ends in nil once the room has left memory.
	unsent  []*Snapshot
	send    func(*Snapshot)
	sending bool
}

// Watch begins to follow a room. The watcher must be closed.
func (l *Lobby) Watch(ctx context.Context, id string, visitor service.Visitor) (watcher *Watcher, err error) {
	err = l.visit(ctx, id, visitor, func(r *room) error {
		if r.plan.Online && len(r.plan.seatsOf(visitor)) == 0 && r.snapshot().spectators >= l.Limits.Spectators {
			return words.Refusal("lobby.busy.spectators", "Most", l.Limits.Spectators)
		}
		watcher = &Watcher{room: r, visitor: visitor}
		l.retain(r)
		r.stopLingering()
		r.setWatchers(append(slices.Clip(r.watchers), watcher))
		return nil
	})
	return watcher, err
}

// Relay has send called with the room as it stands, and then after each change,
// one call at a time. It must not keep the snapshot. It gets nil if the room
// leaves memory; watching again tells what became of it.
func (w *Watcher) Relay(send func(*Snapshot)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.send, w.sending = send, true
	w.room.lobby.workers.Go(w.drain)
}

// post waits for nothing.
func (w *Watcher) post(seen *Snapshot) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.unsent) == backlog {
		w.unsent = slices.Delete(w.unsent, 0, 1)
	}
	if w.unsent = append(w.unsent, seen); w.send != nil && !w.sending {
		w.sending = true
		w.room.lobby.workers.Go(w.drain)
	}
}

func (w *Watcher) drain() {
	for {
		w.mutex.Lock()
		unsent := w.unsent
		w.unsent, w.sending = nil, len(unsent) > 0
		w.mutex.Unlock()
		if len(unsent) == 0 {
			return
		}
		for _, seen := range unsent {
			if w.send(seen); seen != nil {
				seen.sent()
			}
		}
	}
}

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
	visitors := make([]string, len(watchers))
	for index, watcher := range watchers {
		visitors[index] = watcher.visitor.ID
	}
	r.lobby.presence.note(r.id, visitors)
}

// tell is [room.publish] for a caller who does not hold the mutex.
func (r *room) tell(story ...words.Message) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.publish(story)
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
	seen.readers.Store(int32(len(r.watchers)))
	for _, watcher := range r.watchers {
		watcher.post(seen)
	}
}

func (r *room) snapshot() *Snapshot {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.snapshotLocked()
}

func (r *room) snapshotLocked() *Snapshot {
	state := r.referee.State()
	seen := &Snapshot{id: r.id, plan: r.plan.seatedAt(state.Record), state: state, gameID: r.stored.Game.ID}
	for _, watcher := range r.watchers {
		seen.count(watcher.visitor)
	}
	for _, id := range r.elsewhere {
		seen.count(service.Visitor{ID: id})
	}
	return seen
}

// count makes a visitor present in a snapshot that is being made.
func (s *Snapshot) count(visitor service.Visitor) {
	seats := s.plan.seatsOf(visitor)
	s.connected = append(s.connected, seats...)
	if len(seats) == 0 && s.plan.Online {
		s.spectators++
	}
}
