// Package lobby hosts live games for people who are somewhere else. A room
// holds a game and its rematches, or a series: who has which seat, what they
// have offered each other, and who is watching.
//
// The store has the last word on every room. One is in memory only while it
// is in use, and nothing is acknowledged before it is stored.
package lobby

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/clock"
	"github.com/parlor-games/parlor/internal/store"
	"github.com/parlor-games/parlor/internal/words"
)

// ErrClosed refuses whatever is asked of a lobby that is closing.
var ErrClosed = words.Refusal("lobby.busy.closing")

// errDropped tells that a room in memory has been given up, and must be loaded anew.
var errDropped = errors.New("the room was dropped")

// Visitor is whoever asks.
type Visitor struct {
	// ID stands for the visitor's secret, and is no secret itself.
	ID string
	// Host tells that the server is the visitor's own.
	Host bool
}

// theHost stands beside the ID of a host, whose rooms are theirs in any browser.
const theHost = "host"

// names are those under which the store knows the visitor.
func (v Visitor) names() []string {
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
	computers *Pool
	// runs counts the goroutines of running games.
	runs sync.WaitGroup

	mutex  sync.Mutex
	rooms  map[string]*room
	closed bool
}

// New makes a lobby, which must be closed.
func New(config Config) *Lobby {
	return &Lobby{Config: config, computers: NewPool(config.Limits.Computers, config.Limits.Rooms), rooms: map[string]*room{}}
}

// Close stops every game, and stores its clock.
func (l *Lobby) Close() {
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
}

// Load is the number of rooms in memory, and of computers that are thinking.
func (l *Lobby) Load() (rooms, thinking int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return len(l.rooms), l.computers.Busy()
}

// visit lets a visitor do one thing in a room, while no one else does.
func (l *Lobby) visit(ctx context.Context, id string, visitor Visitor, do func(*room) error) error {
	for {
		r, err := l.hold(id)
		if err != nil {
			return err
		}
		if err = r.visit(ctx, visitor, do); !errors.Is(err, errDropped) {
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
