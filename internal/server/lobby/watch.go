package lobby

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// backlog is how far a watcher may fall behind before it misses the oldest
// changes. Each frame is whole, so it only misses their story.
const backlog = 16

var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Watcher follows one room, and makes its visitor present there.
type Watcher struct {
	room     *room
	visitor  session.Visitor
	language *words.Language

	mutex sync.Mutex
	// unsent ends in nil once the room has left memory, or is no longer the visitor's to see.
	unsent  []*bytes.Buffer
	send    func(frame []byte)
	sending bool
}

// Watch begins to follow a room. The watcher must be closed.
func (l *Lobby) Watch(id string, visitor session.Visitor, language *words.Language) (watcher *Watcher, err error) {
	err = l.visit(id, visitor, func(r *room) error {
		if state := r.State(); state.Online && len(state.PlayersOf(visitor)) == 0 && r.snapshot().Spectators >= l.Limits.Spectators {
			return words.Refusal("lobby.busy.spectators", "Most", l.Limits.Spectators)
		}
		watcher = &Watcher{room: r, visitor: visitor, language: language}
		r.setWatchers(append(slices.Clip(r.watchers), watcher))
		return nil
	})
	return watcher, err
}

// Relay has send called with a frame of the room as it stands, and then after each change, one
// call at a time. It must not keep the frame. It gets nil when no more will come; watching again tells why.
func (w *Watcher) Relay(send func(frame []byte)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.send, w.sending = send, true
	go w.drain()
}

// Timed reports whether the room's game is being played on a clock. It waits for nothing.
func (w *Watcher) Timed() bool {
	state := w.room.State()
	return state.Game.Timed() && state.Phase() == session.Playing
}

// post waits for nothing.
func (w *Watcher) post(frame *bytes.Buffer) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.unsent) == backlog {
		w.unsent = slices.Delete(w.unsent, 0, 1)
	}
	if w.unsent = append(w.unsent, frame); w.send != nil && !w.sending {
		w.sending = true
		go w.drain()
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
		for _, frame := range unsent {
			if frame == nil {
				w.send(nil)
				return
			}
			w.send(frame.Bytes())
			frames.Put(frame)
		}
	}
}

// Close stops watching. A game that nobody watches stops too, unless it is an online one with a clock.
func (w *Watcher) Close() {
	r := w.room
	_ = r.Do(func() error {
		r.setWatchers(slices.DeleteFunc(r.watchers, func(other *Watcher) bool { return other == w }))
		r.see(w.visitor.ID)
		r.keep()
		return nil
	})
}

func (r *room) setWatchers(watchers []*Watcher) {
	r.watchers, r.attendedUntil = watchers, time.Time{}
	r.publish(nil)
	visitors := make([]string, len(watchers))
	for index, watcher := range watchers {
		visitors[index] = watcher.visitor.ID
	}
	r.lobby.presence.note(r.saved.Room, visitors)
}

// publish tells every watcher how the room stands, and waits for none.
func (r *room) publish(story []words.Message) {
	if len(r.watchers) == 0 {
		return
	}
	seen := r.snapshot()
	if seen.Story = story; len(story) > 0 && len(r.saved.Unsaved()) > 0 {
		seen.Story = append(story, words.New("lobby.unsaved"))
	}
	// This goroutine has the deep stack that encoding needs, which a new one would have to grow.
	seen.Encode(func(encoder *service.FrameEncoder) {
		for _, watcher := range r.watchers {
			if !seen.State.Admits(watcher.visitor) {
				// The last seat has gone to someone else.
				watcher.post(nil)
				continue
			}
			frame := frames.Get().(*bytes.Buffer)
			frame.Reset()
			encoder.Write(frame, watcher.visitor, watcher.language)
			watcher.post(frame)
		}
	})
}

func (r *room) snapshot() *service.Snapshot {
	seen := &service.Snapshot{ID: r.saved.Room, State: r.State(), GameID: r.saved.Game.ID, Time: r.Time}
	for _, watcher := range r.watchers {
		seen.Count(watcher.visitor)
	}
	for _, id := range r.elsewhere {
		seen.Count(session.Visitor{ID: id})
	}
	return seen
}
