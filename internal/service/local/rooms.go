package local

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// finishedLife is how long a finished room is kept for a rematch. Its games stay in the library.
const finishedLife = 7 * 24 * time.Hour

var errNoRoom = words.Refusal("lobby.not-found.room")

// rooms is [service.Rooms] for one person. The disk has the last word on each.
type rooms struct {
	*store
	time clock.Source
	// live holds each *room that is in use, by its id.
	live sync.Map
}

func (rs *rooms) load(id string) (stored storedRoom, err error) {
	err = rs.transact(func(t *tx) error {
		if stored = t.rooms.read(t)[id]; stored.Revision == 0 {
			return errNoRoom
		}
		return nil
	})
	return stored, err
}

// enter runs a job on the goroutine of a room.
func (rs *rooms) enter(id string, job func(*room) error) error {
	for {
		r := rs.find(id)
		if err := r.Do(func() error { return job(r) }); !errors.Is(err, session.ErrStopped) {
			return err
		}
	}
}

func (rs *rooms) find(id string) *room {
	start, _ := rs.live.LoadOrStore(id, sync.OnceValue(func() *room { return rs.newRoom(id) }))
	return start.(func() *room)()
}

func (rs *rooms) snapshot(id string, state session.State, gameID int64) *service.Snapshot {
	seen := &service.Snapshot{ID: id, State: state, GameID: gameID, Time: rs.time}
	seen.Count(owner)
	return seen
}

// watch runs a room and shows each of its changes, until the context ends or the room is closed.
func (rs *rooms) watch(ctx context.Context, id string, show func(*service.Snapshot)) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	watching := &watcher{show, end}
	attend := func(r *room) error { return r.Apply(r.presence(r.State().Table)) }
	if err := rs.enter(id, func(r *room) error {
		r.watchers[watching] = true
		if err := attend(r); errors.Is(err, errOutdated) {
			return err
		}
		// A room is shown even if the start of its clock cannot be saved.
		r.show(nil)
		return nil
	}); err != nil {
		return err
	}
	<-ctx.Done()
	_ = rs.enter(id, func(r *room) error {
		delete(r.watchers, watching)
		return attend(r)
	})
	return context.Cause(ctx)
}

// refresh brings every running room in line with the disk.
func (rs *rooms) refresh() {
	for id := range rs.live.Range {
		_ = rs.enter(id.(string), func(*room) error { return nil })
	}
}

func (rs *rooms) Create(ctx context.Context, visitor session.Visitor, setup session.Setup, language *words.Language) (*service.Snapshot, error) {
	state, err := service.Begin(setup, visitor, language, rs.time.Now())
	if err != nil {
		return nil, err
	}
	if state.Online {
		return nil, errNoServer
	}
	if setup.FromPosition() && state.HasComputers() {
		if err := rs.AllowHelp(ctx, visitor, state.Game.Positions); err != nil {
			return nil, err
		}
	}
	id := archive.NewRoomID()
	return rs.snapshot(id, state, 0), rs.transact(func(t *tx) error {
		for other, stored := range t.rooms.read(t) {
			if stored.Finished && rs.time.Now().Sub(stored.SavedAt) > finishedLife {
				t.rooms.remove(t, other)
			}
		}
		t.putRoom(id, storedRoom{}, state, session.Save{}, rs.time.Now())
		return nil
	})
}

func (rs *rooms) Resume(ctx context.Context, visitor session.Visitor, gameID int64, language *words.Language) (*service.Snapshot, error) {
	stored, err := rs.Game(ctx, visitor, gameID)
	if err != nil {
		return nil, err
	}
	state, refusal := session.TakeUp(stored, nil, false, rand.Uint64(), visitor, language)
	if refusal == nil {
		refusal = service.AdmitPlayers(state.Setup)
	}
	var id string
	if err := rs.transact(func(t *tx) error {
		for known, room := range t.rooms.read(t) {
			if id = known; room.GameID == gameID {
				return nil
			}
		}
		if refusal != nil {
			return refusal
		}
		// An import stays as its file has it, and play goes on in a copy.
		old := storedRoom{Table: state.Table}
		if id = archive.NewRoomID(); stored.Origin != archive.FromImport {
			old.GameID = gameID
		}
		t.putRoom(id, old, state, session.Save{}, rs.time.Now())
		return nil
	}); err != nil {
		return nil, err
	}
	return rs.Look(ctx, id, visitor)
}

func (rs *rooms) Look(_ context.Context, id string, _ session.Visitor) (seen *service.Snapshot, err error) {
	err = rs.enter(id, func(r *room) error {
		seen = rs.snapshot(id, r.State(), r.stored.GameID)
		return nil
	})
	return seen, err
}

func (rs *rooms) List(context.Context, session.Visitor) ([]*service.Snapshot, error) {
	return rs.unfinished(func(storedRoom) bool { return true })
}

// unfinished gives the unfinished rooms that pass a test, latest first.
func (rs *rooms) unfinished(test func(storedRoom) bool) (found []*service.Snapshot, err error) {
	err = rs.transact(func(t *tx) error {
		all := t.rooms.read(t)
		for _, id := range slices.SortedFunc(maps.Keys(all), func(a, b string) int { return all[b].SavedAt.Compare(all[a].SavedAt) }) {
			if stored := all[id]; !stored.Finished && test(stored) {
				state, err := session.Restore(stored.Table, stored.Record)
				if err != nil {
					return err
				}
				found = append(found, rs.snapshot(id, state, stored.GameID))
			}
		}
		return nil
	})
	return found, err
}

func (rs *rooms) Act(_ context.Context, id string, visitor session.Visitor, action session.Action) error {
	return rs.enter(id, func(r *room) error {
		action.By = r.State().PlayersOf(visitor)
		return r.Apply(action)
	})
}

func (rs *rooms) Delete(_ context.Context, id string, _ session.Visitor) error {
	_, missing := rs.load(id)
	return rs.transact(func(t *tx) error {
		t.rooms.remove(t, id)
		return missing
	})
}

func (rs *rooms) Hinted(ctx context.Context, id string, visitor session.Visitor) (opening.Turn, error) {
	seen, err := rs.Look(ctx, id, visitor)
	if err != nil {
		return opening.Turn{}, err
	}
	return seen.Hinted(visitor)
}

// AllowHelp refuses positions at which a series stands, or a symmetric copy.
func (rs *rooms) AllowHelp(ctx context.Context, visitor session.Visitor, positions []game.Position) error {
	guarded, err := rs.Guarded(ctx, visitor)
	if slices.ContainsFunc(positions, guarded) {
		return service.ErrNoHelp
	}
	return err
}

func (rs *rooms) Guarded(context.Context, session.Visitor) (func(game.Position) bool, error) {
	running, err := rs.unfinished(func(stored storedRoom) bool {
		return stored.Table.Guarded() && !stored.Record.Over && len(stored.Record.Moves) > 0
	})
	var forms []string
	for _, seen := range running {
		forms = append(forms, games.Canonical(seen.State.Game.Position()).String())
	}
	return func(position game.Position) bool {
		return len(forms) > 0 && slices.Contains(forms, games.Canonical(position).String())
	}, err
}

func (rs *rooms) Game(_ context.Context, _ session.Visitor, id int64) (found archive.Game, err error) {
	err = rs.transact(func(t *tx) error {
		if found = t.games.read(t)[gameKey(id)].game(); found.ID == 0 {
			return words.Refusal("lobby.not-found.game", "ID", id)
		}
		return nil
	})
	return found, err
}

func (rs *rooms) DeleteGame(ctx context.Context, visitor session.Visitor, id int64) error {
	_, missing := rs.Game(ctx, visitor, id)
	return rs.transact(func(t *tx) error {
		t.removeGames(id)
		return missing
	})
}

func (*rooms) AllowGames(context.Context, session.Visitor, int) error { return nil }
