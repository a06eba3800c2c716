package lobby

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// beatTimeout is how long the store may take to answer before the server counts as cut off.
	beatTimeout = 5 * time.Second
	// expirySpacing is how often abandoned rooms are looked for.
	expirySpacing = time.Minute
)

// upkeep is what a lobby does each second, whether or not anyone asks.
type upkeep struct {
	// cutOff tells that the last beat failed, deaf that other servers cannot be
	// heard, and behind that a room could not be brought up to date.
	cutOff, deaf, behind atomic.Bool
	// waking tells that the rooms of an earlier beat are still being loaded.
	waking atomic.Bool

	// tending is held through a beat, and guards these fields.
	tending    sync.Mutex
	stopBeat   func()
	nextExpiry time.Time
	collector  collector
}

// Healthy reports whether the lobby reaches its store, and hears the other servers.
func (l *Lobby) Healthy() bool { return !l.cutOff.Load() && !l.deaf.Load() }

func (l *Lobby) tend() {
	l.tending.Lock()
	defer l.tending.Unlock()
	if l.life.Err() != nil {
		return
	}
	next := reconnectSpan
	if due, reached := l.beat(); reached {
		next = store.BeatInterval
		l.wake(due)
		l.expire()
	}
	rooms, _ := l.Load()
	l.collector.tend(rooms)
	l.stopBeat = l.Time.AfterFunc(next, l.tend)
}

// beat shows that the server lives, and gives the rooms that need one.
func (l *Lobby) beat() (due []string, reached bool) {
	ctx, cancel := context.WithTimeout(context.Background(), beatTimeout)
	defer cancel()
	first, wasCutOff := l.stopBeat == nil, l.cutOff.Load()
	beat, err := l.Store.Beat(ctx, l.id, l.Time.Now(), first || wasCutOff)
	switch l.cutOff.Store(err != nil); {
	case err != nil && !wasCutOff:
		l.Log.Error("the store cannot be reached", "error", err)
	case err == nil && wasCutOff:
		l.Log.Info("the store can be reached again")
	}
	if err != nil {
		return nil, false
	}
	if beat.Outage > 0 {
		l.Log.Info("running clocks have got back the time without a server")
	}
	if beat.Forgotten {
		l.presence.repeat()
	}
	if l.behind.Swap(false) || wasCutOff {
		l.hear(store.News{})
	}
	return beat.Due, true
}

// wake loads rooms in which a flag must fall or a computer move. Being online and timed, they then run.
func (l *Lobby) wake(due []string) {
	if len(due) > 0 && !l.waking.Swap(true) {
		l.runs.Go(func() {
			defer l.waking.Store(false)
			l.refreshAll(due)
		})
	}
}

// expire closes the rooms that have been abandoned.
func (l *Lobby) expire() {
	now := l.Time.Now()
	if l.Limits.Expiry == 0 || now.Before(l.nextExpiry) {
		return
	}
	l.nextExpiry = now.Add(expirySpacing)
	ctx, cancel := context.WithTimeout(l.life, beatTimeout)
	defer cancel()
	ids, err := l.Store.ExpireRooms(ctx, now.Add(-l.Limits.Expiry))
	if l.unstored(err) != nil || len(ids) == 0 {
		return
	}
	l.Log.Info("abandoned rooms have been closed", "rooms", len(ids))
	l.nextExpiry = now
	for _, id := range ids {
		l.hear(store.News{Room: id})
	}
}

// stopUpkeep returns once no beat is under way or will come. The lobby's life must have ended.
func (l *Lobby) stopUpkeep() {
	l.tending.Lock()
	defer l.tending.Unlock()
	l.stopBeat()
	l.collector.stop()
}

// signOff marks the moment until which the clocks have had a server, and takes this one's visitors away.
func (l *Lobby) signOff() {
	l.tending.Lock()
	defer l.tending.Unlock()
	if l.cutOff.Load() {
		return
	}
	if _, reached := l.beat(); reached && l.Store.IsShared() {
		ctx, cancel := context.WithTimeout(context.Background(), beatTimeout)
		defer cancel()
		// Otherwise the other servers do it, in a few seconds.
		_ = l.Store.ForgetPresence(ctx, l.id)
	}
}
