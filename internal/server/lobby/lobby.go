// Package lobby hosts sessions for people who are somewhere else. A room is a
// session with those who watch it.
//
// The store has the last word on every room. One is in memory only while it
// is in use, and nothing is acknowledged before it is stored. Several servers
// may have a room in memory and run its game: each change names the revision
// that it follows, the store takes the first, and the others follow that.
package lobby

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Limits bound what a lobby hosts.
type Limits struct {
	// Rooms is those in memory at once, and Spectators those of one room.
	Rooms, Spectators int
	// VisitorRooms is one visitor's unfinished rooms, and VisitorGames their games in the library.
	VisitorRooms, VisitorGames int
	// Computers is the computers that think at once, on a thread each.
	// MoveTime and MoveMemory bound each of their moves.
	Computers  int
	MoveTime   time.Duration
	MoveMemory int64
	// Expiry is how long a room is kept after its last move. Zero keeps it for ever.
	Expiry time.Duration
}

// Config is what a lobby is made of. It needs every field.
type Config struct {
	Store  *store.Store
	Limits Limits
	Time   clock.Source
	Log    *slog.Logger
}

// Lobby is all the rooms of one server. It is safe for concurrent use.
type Lobby struct {
	Config
	// id is this server's among those of the store.
	id        string
	computers *Pool
	presence  presence
	upkeep
	// complaints keeps a store that fails every move from flooding the log.
	complaints rate.Sometimes

	// lifetime ends when the lobby closes, and background counts its goroutines.
	lifetime   context.Context
	end        context.CancelFunc
	background sync.WaitGroup
	closing    sync.Once

	mutex sync.Mutex
	rooms map[string]*room
}

// New makes a lobby, which must be closed.
func New(config Config) *Lobby {
	l := &Lobby{Config: config, id: rand.Text(), computers: NewPool(config.Limits.Computers, config.Limits.Rooms, math.MaxInt), rooms: map[string]*room{}}
	l.complaints.Interval = time.Second
	l.lifetime, l.end = context.WithCancel(context.Background())
	if l.Store.IsShared() {
		l.presence = presence{watching: map[string][]string{}, untold: map[string][]string{}, changed: make(chan struct{}, 1)}
		l.background.Go(func() { l.listen(l.lifetime) })
		l.background.Go(func() { l.tellPresence(l.lifetime) })
	}
	l.beginUpkeep()
	return l
}

// Close stops every game on this server, and stores what the next one needs.
func (l *Lobby) Close() { l.closing.Do(l.close) }

func (l *Lobby) close() {
	l.mutex.Lock()
	l.end()
	open := slices.Collect(maps.Values(l.rooms))
	l.mutex.Unlock()
	l.stopUpkeep()
	// A room that finds the lobby closed puts itself away. Together, the rooms share their commits.
	for _, r := range open {
		l.background.Go(r.poke)
	}
	l.background.Wait()
	l.signOff()
}

// Load is the number of rooms in memory, and of computers that are thinking.
func (l *Lobby) Load() (rooms, thinking int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return len(l.rooms), l.computers.Busy()
}

// visit lets a visitor do one thing in a room as the store has it now.
func (l *Lobby) visit(id string, visitor session.Visitor, do func(*room) error) error {
	return l.enter(id, func(r *room) error {
		if err := r.admit(visitor, false); err != nil {
			return err
		}
		return do(r)
	})
}

// enter runs a job on the goroutine of a room, which is loaded if need be.
func (l *Lobby) enter(id string, job func(*room) error) error {
	for {
		r, err := l.find(id)
		if err != nil {
			return err
		}
		if err = r.Do(func() error { return job(r) }); !errors.Is(err, session.ErrStopped) {
			return err
		}
	}
}

// find gives a room in memory, which may not be loaded yet.
func (l *Lobby) find(id string) (*room, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch {
	case l.lifetime.Err() != nil:
		return nil, service.ErrClosed
	case !archive.IsRoomID(id):
		return nil, store.ErrNoRoom
	case l.rooms[id] == nil && len(l.rooms) >= l.Limits.Rooms:
		return nil, words.Refusal("lobby.busy.rooms")
	case l.rooms[id] == nil:
		l.rooms[id] = l.newRoom(id)
	}
	return l.rooms[id], nil
}

// forget takes a room out of memory.
func (l *Lobby) forget(r *room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(l.rooms, r.saved.Room)
}
