// Package lobby hosts live games for people who are somewhere else. A room
// holds a game and its rematches, or a series: who has which seat, what they
// have offered each other, and who is watching.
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
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// ErrClosed refuses whatever is asked of a lobby that is closing.
var ErrClosed = words.Refusal("lobby.busy.closing")

// errDropped tells that a room in memory has been given up, and must be loaded anew.
var errDropped = errors.New("the room was dropped")

// theHost stands beside the ID of a host, whose rooms are theirs in any browser.
const theHost = "host"

// namesOf gives the names under which the store knows the visitor.
func namesOf(v service.Visitor) []string {
	if v.Host {
		return []string{v.ID, theHost}
	}
	return []string{v.ID}
}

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
	workers   Workers
	upkeep
	// complaints keeps a store that fails every move from flooding the log.
	complaints rate.Sometimes
	// life ends when the lobby closes, and runs counts its goroutines.
	life    context.Context
	end     context.CancelFunc
	runs    sync.WaitGroup
	closing sync.Once

	mutex  sync.Mutex
	rooms  map[string]*room
	closed bool
}

// New makes a lobby, which must be closed.
func New(config Config) *Lobby {
	l := &Lobby{
		Config: config, id: rand.Text(), workers: make(Workers),
		computers: NewPool(config.Limits.Computers, config.Limits.Rooms), rooms: map[string]*room{},
	}
	l.complaints.Interval = time.Second
	l.life, l.end = context.WithCancel(context.Background())
	if l.Store.IsShared() {
		l.presence = presence{watching: map[string][]string{}, untold: map[string][]string{}, changed: make(chan struct{}, 1)}
		l.runs.Go(func() { l.listen(l.life) })
		l.runs.Go(func() { l.tellPresence(l.life) })
	}
	l.tend()
	return l
}

// Close stops every game on this server, and stores what the next one needs.
func (l *Lobby) Close() { l.closing.Do(l.close) }

func (l *Lobby) close() {
	l.end()
	l.stopUpkeep()
	l.mutex.Lock()
	l.closed = true
	open := slices.Collect(maps.Values(l.rooms))
	l.mutex.Unlock()
	// Together, the rooms share their commits.
	var closing sync.WaitGroup
	for _, r := range open {
		closing.Go(func() {
			r.acting.Lock()
			defer r.acting.Unlock()
			r.drop()
		})
	}
	closing.Wait()
	l.runs.Wait()
	l.signOff()
}

// Load is the number of rooms in memory, and of computers that are thinking.
func (l *Lobby) Load() (rooms, thinking int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return len(l.rooms), l.computers.Busy()
}

// visit lets a visitor do one thing in a room as the store has it now, while no one else does.
func (l *Lobby) visit(ctx context.Context, id string, visitor service.Visitor, do func(*room) error) error {
	return l.visitUnless(ctx, id, visitor, func(*room) bool { return false }, do)
}

// visitUnless is [Lobby.visit], but spares the store a query if the room in memory will do.
func (l *Lobby) visitUnless(ctx context.Context, id string, visitor service.Visitor, willDo func(*room) bool, do func(*room) error) error {
	return l.enter(ctx, id, func(r *room) error {
		if err := r.admit(visitor); err != nil {
			return err
		}
		if !willDo(r) {
			// A server that is alone knows its rooms without the store.
			if err := r.refresh(ctx); r.dropped || (err != nil && l.Store.IsShared()) {
				return l.unstored(err)
			}
		}
		return do(r)
	})
}

// enter does one thing in a room, which is loaded if need be.
func (l *Lobby) enter(ctx context.Context, id string, do func(*room) error) error {
	for {
		r, err := l.hold(id)
		if err != nil {
			return err
		}
		if err = r.enter(ctx, func() error { return do(r) }); !errors.Is(err, errDropped) {
			return err
		}
	}
}

// hold keeps a room in memory until it is released. The room may not be loaded yet.
func (l *Lobby) hold(id string) (*room, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch {
	case l.closed:
		return nil, ErrClosed
	case !IsID(id):
		return nil, store.ErrNoRoom
	case l.rooms[id] == nil && len(l.rooms) >= l.Limits.Rooms:
		return nil, words.Refusal("lobby.busy.rooms")
	case l.rooms[id] == nil:
		l.rooms[id] = &room{lobby: l, id: id}
	}
	l.rooms[id].holds++
	return l.rooms[id], nil
}

// retain is another hold on a room that is held.
func (l *Lobby) retain(r *room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	r.holds++
}

func (l *Lobby) release(r *room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if r.holds--; r.holds == 0 && l.rooms[r.id] == r {
		delete(l.rooms, r.id)
	}
}

// forget takes a room out of memory, whoever holds it.
func (l *Lobby) forget(r *room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.rooms[r.id] == r {
		delete(l.rooms, r.id)
	}
}
