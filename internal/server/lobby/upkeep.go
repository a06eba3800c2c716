package lobby

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/internal/play/session"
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
	// lastBeat is when the last beat that reached the store began, in Unix microseconds.
	lastBeat atomic.Int64
	// outage is the latest time in which this server was not there, stood still or lacked its store.
	outage    atomic.Pointer[session.Outage]
	sightings sightings

	// tending is held through a beat, and guards these fields.
	tending    sync.Mutex
	stopBeat   func()
	nextExpiry time.Time
}

// Healthy reports whether the lobby reaches its store, and hears the other servers.
func (l *Lobby) Healthy() bool { return !l.cutOff.Load() && !l.deaf.Load() }

func (l *Lobby) beginUpkeep() {
	l.outage.Store(&session.Outage{To: l.Time.Now()})
	l.tend()
}

func (l *Lobby) tend() {
	l.tending.Lock()
	defer l.tending.Unlock()
	if l.lifetime.Err() != nil {
		return
	}
	next := reconnectSpan
	if due, reached := l.beat(); reached {
		next = store.BeatInterval
		l.wake(due)
		l.expire()
	}
	l.stopBeat = l.Time.AfterFunc(next, l.tend)
}

// overdue reports whether beats have been missed, as when the process was stopped or the machine slept.
func (l *Lobby) overdue() bool {
	return l.Time.Now().Sub(time.UnixMicro(l.lastBeat.Load())) > store.ShortestOutage
}

// lastOutage first makes an overdue beat, so that no move or flag is judged by a clock that ran without a server.
func (l *Lobby) lastOutage() *session.Outage {
	if l.overdue() && !l.cutOff.Load() {
		l.tending.Lock()
		if l.overdue() && !l.cutOff.Load() {
			l.beat()
		}
		l.tending.Unlock()
	}
	return l.outage.Load()
}

// beat shows that the server lives, and gives the rooms that need one.
func (l *Lobby) beat() (due []string, reached bool) {
	began := l.Time.Now()
	due, err := l.tryBeat()
	if err != nil && l.Time.Now().Sub(began) > beatTimeout+reconnectSpan {
		// The timeout was noticed late, so it may be the process that stood still, and not the store.
		due, err = l.tryBeat()
	}
	if err != nil && !l.cutOff.Swap(true) {
		l.Log.Error("the store cannot be reached", "error", err)
	}
	return due, err == nil
}

func (l *Lobby) tryBeat() (due []string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), beatTimeout)
	defer cancel()
	now, wasCutOff := l.Time.Now(), l.cutOff.Load()
	returning := wasCutOff || l.overdue()
	beat, err := l.Store.Beat(ctx, l.id, now, returning)
	if err != nil {
		return nil, err
	}
	if returning {
		l.outage.Store(&session.Outage{From: time.UnixMicro(l.lastBeat.Load()), To: now})
	}
	l.lastBeat.Store(now.UnixMicro())
	if l.cutOff.Swap(false) {
		l.Log.Info("the store can be reached again")
	}
	if beat.Outage > 0 {
		l.Log.Info("running clocks have got back the time without a server")
	}
	if beat.Forgotten {
		l.presence.repeat()
	}
	if l.behind.Swap(false) || returning {
		l.hear(store.News{})
	}
	l.sightings.save(ctx, l.Store)
	return beat.Due, nil
}

// wake loads rooms in which a flag must fall or a computer move. Being online and timed, they then run.
func (l *Lobby) wake(due []string) {
	if len(due) > 0 && !l.waking.Swap(true) {
		l.background.Go(func() {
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
	ctx, cancel := context.WithTimeout(l.lifetime, beatTimeout)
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

// stopUpkeep returns once no beat is under way or will come. The lobby's lifetime must have ended.
func (l *Lobby) stopUpkeep() {
	l.tending.Lock()
	defer l.tending.Unlock()
	l.stopBeat()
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
		_ = l.Store.ForgetPresence(ctx, l.id, l.Time.Now())
	}
}
