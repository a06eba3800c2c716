package lobby

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// maxTries is how often something is done anew because another server was first.
	maxTries = 5
	// linger keeps a room in memory across a reload of its page, and attended between a program's requests.
	linger = 15 * time.Second
)

// room is one server's copy of a room. Only the goroutine of its driver touches it.
type room struct {
	*session.Driver
	lobby *Lobby
	saved library.Saved

	watchers []*Watcher
	// elsewhere are those who watch on other servers.
	elsewhere []string
	// seen is when each player's visitor was last heard from.
	seen map[string]time.Time
	// Without watchers, the room is attended until one time and kept until another.
	attendedUntil, keptUntil time.Time
	stopLingering            func()
	// outage is the latest that the room has made up for.
	outage  *session.Outage
	dropped bool
}

func (l *Lobby) newRoom(id string) *room {
	r := &room{
		lobby: l, saved: library.Saved{Room: id, Server: l.id}, seen: map[string]time.Time{},
		stopLingering: func() {}, outage: l.outage.Load(),
	}
	r.Driver = session.Drive(l.lifetime, session.State{}, session.Surroundings{
		Time: l.Time, Save: r.save, Asker: r.asker, Around: r.around,
		Show: func(_ session.State, event session.Event) { r.publish(event.Story()) },
	})
	return r
}

// around is what every job of the room goes through. If the store had a later version, the job is done again to that.
func (r *room) around(job func() error) (err error) {
	// A fault in one room ends only that room, as net/http would end one request.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
			r.lobby.Log.Error("a room has failed", "error", err)
			r.drop()
		}
	}()
	defer r.tidy()
	// A room that is loaded goes on without its store, as far as that needs no saving.
	if err := r.catchUp(); err != nil && (r.dropped || r.State().Round == 0) {
		return r.lobby.unstored(err)
	}
	return r.retry(job)
}

func (r *room) retry(job func() error) error {
	for range maxTries {
		if err := job(); !library.IsStale(err) {
			return err
		}
		if err := r.refresh(); err != nil {
			return r.lobby.unstored(err)
		}
	}
	return errElsewhere
}

// catchUp loads the room, or puts its clock right after an outage.
func (r *room) catchUp() (err error) {
	known, state := r.outage, r.State()
	switch r.outage = r.lobby.lastOutage(); {
	case state.Round == 0, r.outage != known && state.Online:
		err = r.refresh()
	case r.outage != known:
		err = r.retry(func() error { return r.Apply(*r.outage) })
	}
	if err != nil {
		r.outage = known
	}
	return err
}

// poke has the room look at the time, and at who is there.
func (r *room) poke() { _ = r.Do(func() error { return nil }) }

// tidy tells the session who is there after a job, and gives the room up once nothing needs it.
func (r *room) tidy() {
	if r.dropped {
		return
	}
	if r.State().Round != 0 && r.retry(r.tellPresence) != nil {
		r.Time.AfterFunc(time.Second, r.poke)
	}
	state := r.State()
	// Online, walking away does not stop one's clock. One that runs for days is left to the store, which tells when it is due.
	clockRuns := state.Online && state.Game.Timed() && state.Phase() == session.Playing &&
		(state.Game.Running() && !state.Game.Record.Clock.PerMove || state.ComputerActs())
	awaitsGame := state.InInterval() || !state.BeginBy().IsZero()
	inUse := len(r.watchers) > 0 || r.Time.Now().Before(r.keptUntil)
	if needed := clockRuns || awaitsGame || inUse; !needed || r.lobby.lifetime.Err() != nil {
		r.drop()
	}
}

// drop gives up the room in memory. Its watchers come back to whatever the store then has.
func (r *room) drop() {
	if r.dropped {
		return
	}
	r.dropped = true
	r.Stop()
	r.stopLingering()
	_ = r.lobby.withStore(func(ctx context.Context) error { return r.saved.CatchUp(ctx, r.lobby.Store, r.Time.Now()) })
	r.lobby.forget(r)
	for _, watcher := range r.watchers {
		watcher.post(nil)
	}
	if len(r.watchers) > 0 {
		r.lobby.presence.note(r.saved.Room, nil)
	}
}

// admit refuses a visitor who may not see the room. It asks the store, unless the room in memory will do.
func (r *room) admit(visitor session.Visitor, willDo bool) error {
	if !willDo {
		// A server that is alone knows its rooms without the store.
		if err := r.refresh(); r.dropped || err != nil && r.lobby.Store.IsShared() {
			return r.lobby.unstored(err)
		}
	}
	switch state := r.State(); {
	case state.Admits(visitor):
		return nil
	case state.Online:
		return words.Refusal("lobby.forbidden.private")
	}
	return store.ErrNoRoom
}

// attend notes a visitor's request, which wakes a room that nobody watches for a little while.
func (r *room) attend(visitor session.Visitor) error {
	if len(r.watchers) == 0 {
		r.attendedUntil = r.keep()
	}
	r.see(visitor.ID)
	return r.tellPresence()
}

// keep holds the room in memory for a little while, and tells until when.
func (r *room) keep() time.Time {
	r.stopLingering()
	r.keptUntil, r.stopLingering = r.Time.Now().Add(linger), r.Time.AfterFunc(linger, r.poke)
	return r.keptUntil
}

// see notes that a player without a socket has been heard from.
func (r *room) see(visitor string) {
	if state := r.State(); state.Online && slices.Contains(state.Holders, visitor) && !r.isConnected(visitor) {
		r.seen[visitor] = r.Time.Now()
		r.lobby.sightings.note(store.Visit{Room: r.saved.Room, Visitor: visitor}, r.seen[visitor])
	}
}

func (r *room) isConnected(visitor string) bool {
	return slices.Contains(r.elsewhere, visitor) || slices.ContainsFunc(r.watchers, func(w *Watcher) bool { return w.visitor.ID == visitor })
}

func (r *room) tellPresence() error {
	state := r.State()
	if present := r.presenceAt(state.Table); present.Attended != state.Attended || !slices.EqualFunc(present.Missing, state.Missing, time.Time.Equal) {
		return r.Apply(present)
	}
	return nil
}

func (r *room) presenceAt(table session.Table) session.Presence {
	here := r.lobby.lifetime.Err() == nil && (len(r.watchers) > 0 || r.Time.Now().Before(r.attendedUntil))
	present := session.Presence{Attended: here || len(r.elsewhere) > 0, GoOn: true}
	people := table.People()
	if len(people) == 0 {
		present.Pace = table.Setup.Pace()
	}
	if !table.Online {
		return present
	}
	present.Attended, present.Missing = present.Attended || table.Setup.Clock != "", make([]time.Time, len(table.Holders))
	for _, person := range people {
		if holder := table.Holders[person]; holder != "" && !r.isConnected(holder) {
			// Nobody is missing while there is no server to come to.
			present.Missing[person] = later(r.seen[holder], r.outage.To)
		}
	}
	return present
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
