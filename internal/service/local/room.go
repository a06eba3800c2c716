package local

import (
	"context"
	"errors"
	"time"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// errOutdated fails the save of a room that another tab has changed.
var errOutdated = errors.New("the room has changed")

// storedRoom is a room on the disk.
type storedRoom struct {
	Table  session.Table `json:"table"`
	Record record.Record `json:"record"`
	// GameID is the present game's in the library, or 0.
	GameID int64 `json:"game_id,omitempty"`
	// Since is when a person's running clock stood as the record has it.
	Since    time.Time `json:"since,omitzero"`
	Finished bool      `json:"finished,omitempty"`
	SavedAt  time.Time `json:"saved_at"`
	Revision int       `json:"revision"`
}

// putRoom stores the state that follows a stored one, with its game.
func (t *tx) putRoom(id string, old storedRoom, state session.State, save session.Save, now time.Time) storedRoom {
	next := storedRoom{Table: state.Table, Record: state.Game.Record, Finished: state.Finished(), SavedAt: now, Revision: old.Revision + 1}
	if state.Game.Timed() && state.Game.Running() && !state.ComputerActs() {
		next.Since = state.Game.Since
	}
	if state.Round == old.Table.Round {
		next.GameID = old.GameID
	}
	if next.GameID == 0 && save.Game && state.IsPlayed() {
		next.GameID = t.newGameID()
	} else if next.GameID != 0 && state.Aborted {
		t.games.remove(t, gameKey(next.GameID))
		t.removeReview(next.GameID)
		next.GameID = 0
	}
	if next.GameID != 0 {
		t.putGame(storedGame{ID: next.GameID, Origin: state.Origin(), Record: next.Record})
	}
	t.rooms.put(t, id, next)
	return next
}

// room is this tab's copy of a room, which runs while it is watched. Only the goroutine of its driver touches it.
type room struct {
	*session.Driver
	rooms    *rooms
	id       string
	stored   storedRoom
	watchers map[*watcher]bool
}

type watcher struct {
	show func(*service.Snapshot)
	// end tells why the room is no more.
	end context.CancelCauseFunc
}

func (rs *rooms) newRoom(id string) *room {
	r := &room{rooms: rs, id: id, watchers: map[*watcher]bool{}}
	r.Driver = session.Drive(context.Background(), session.State{}, session.Surroundings{
		Time: rs.time, Save: r.save, Asker: asker, Around: r.around,
		Show: func(_ session.State, event session.Event) { r.show(event.Story()) },
	})
	return r
}

func asker(state session.State) session.Asker {
	if !state.ComputerActs() {
		return nil
	}
	return func(ctx context.Context, begin func() opening.Turn) (opening.Decision, error) {
		return service.Think(ctx, state, begin, moveTime, moveMemory)
	}
}

// around runs a job on the room as the disk has it, and again if another tab saves first.
func (r *room) around(job func() error) error {
	err := errOutdated
	for errors.Is(err, errOutdated) {
		if err = r.refresh(); err == nil {
			err = job()
		}
	}
	if errors.Is(err, errNoRoom) || len(r.watchers) == 0 {
		r.Stop()
		r.rooms.live.Delete(r.id)
		for watching := range r.watchers {
			watching.end(err)
		}
	}
	return err
}

func (r *room) refresh() error {
	stored, err := r.rooms.load(r.id)
	if err != nil || stored.Revision == r.stored.Revision {
		return err
	}
	input := session.Stored{Table: stored.Table, Record: stored.Record, Presence: r.presence(stored.Table)}
	// A tab that was closed has left its clock running, which costs the player nothing.
	if input.Presence.Attended {
		input.Since = stored.Since
	}
	before := r.stored
	r.stored = stored
	if err = r.Apply(input); err != nil {
		r.stored = before
	}
	return err
}

func (r *room) save(state session.State, save session.Save) error {
	var next storedRoom
	err := r.rooms.transact(func(t *tx) error {
		if t.rooms.read(t)[r.id].Revision != r.stored.Revision {
			return errOutdated
		}
		next = t.putRoom(r.id, r.stored, state, save, r.Time.Now())
		return nil
	})
	if err == nil {
		r.stored = next
	}
	return err
}

func (r *room) presence(table session.Table) session.Presence {
	present := session.Presence{Attended: len(r.watchers) > 0, GoOn: true}
	if len(table.People()) == 0 {
		present.Pace = table.Setup.Pace()
	}
	return present
}

func (r *room) show(story []words.Message) {
	seen := r.rooms.snapshot(r.id, r.State(), r.stored.GameID)
	seen.Story = story
	for watching := range r.watchers {
		watching.show(seen)
	}
}
