// Package library keeps sessions in the store: it saves them as they are played, and takes them up again.
package library

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// StoreTimeout is how long a change waits for a store that does not answer.
	StoreTimeout = 10 * time.Second
	// takeover is how long a computer's turn lasts online before every server thinks for it, in case its own has died.
	takeover = 3 * time.Second
)

// Saved is how far the store has a session. The zero Saved is one that it has nothing of.
type Saved struct {
	// Room is empty for a casual game at the console, which is stored as a game alone.
	Room string
	// Server is the id of the web server that saves, if one does.
	Server string
	store.Version
	// Round is that of the stored game, or 0 if there is none.
	Round int

	// owed holds what is still to be saved: the last state of each round.
	owed []owed
}

type owed struct {
	state session.State
	save  session.Save
}

// ReadTable reads the plan of a room.
func ReadTable(room store.Room) (table session.Table, err error) {
	err = json.Unmarshal(room.Plan, &table)
	return table, err
}

// Visitors are those who find a table and its games among their own.
func Visitors(table session.Table) []string {
	visitors := append([]string{table.Owner.ID}, table.Holders...)
	if table.Owner.Host {
		visitors = append(visitors, store.TheHost)
	}
	return slices.Compact(slices.DeleteFunc(slices.Sorted(slices.Values(visitors)), func(id string) bool { return id == "" }))
}

// IsStale reports whether a save failed because another process had changed or deleted what it saves.
func IsStale(err error) bool {
	return errors.Is(err, store.ErrChanged) || errors.Is(err, store.ErrNoGame)
}

// Owe notes a step that is to be saved by [Saved.CatchUp].
func (s *Saved) Owe(state session.State, save session.Save) {
	if last := len(s.owed) - 1; last >= 0 && s.owed[last].state.Round == state.Round {
		earlier := s.owed[last].save
		s.owed, save.Table, save.Game = s.owed[:last], save.Table || earlier.Table, save.Game || earlier.Game
	}
	s.owed = append(s.owed, owed{state, save})
}

// Unsaved lists the games whose latest moves the store lacks.
func (s *Saved) Unsaved() (records []record.Record) {
	for _, next := range s.owed {
		if next.save.Game && next.state.IsPlayed() {
			records = append(records, next.state.Game.Record)
		}
	}
	return records
}

// CatchUp saves all that is owed, in order.
func (s *Saved) CatchUp(ctx context.Context, db *store.Store, now time.Time) error {
	for ; len(s.owed) > 0; s.owed = s.owed[1:] {
		if err := s.Save(ctx, db, s.owed[0].state, s.owed[0].save, now); err != nil {
			return err
		}
	}
	return nil
}

// Save stores a step at once.
func (s *Saved) Save(ctx context.Context, db *store.Store, state session.State, save session.Save, now time.Time) error {
	change := store.RoomChange{Claim: s.Claim(), Old: s.Game, Record: state.Game.Record}
	if state.Round != s.Round || s.Game.ID == 0 {
		change.Old = store.Game{Origin: state.Origin()}
	}
	change.InLibrary = change.Old.ID != 0 && !state.Aborted || save.Game && state.IsPlayed()
	var version store.Version
	var err error
	if s.Room == "" {
		version, err = saveGameAlone(ctx, db, change)
	} else {
		version, err = db.SaveRoom(ctx, withTable(change, state, save.Table, now))
	}
	if err == nil {
		s.Version, s.Round = version, state.Round
	}
	return err
}

// OpenRoom stores a new room as part of a larger change. A server takes it up once it is visited or due.
func OpenRoom(tx *store.Tx, id string, state session.State, now time.Time) error {
	change := store.RoomChange{Claim: store.Claim{Room: id}, Old: store.Game{Origin: state.Origin()}, Record: state.Game.Record}
	_, err := tx.SaveRoom(withTable(change, state, true, now))
	return err
}

// withTable adds to the change of a game all that a room stores beside it.
func withTable(change store.RoomChange, state session.State, tableChanged bool, now time.Time) store.RoomChange {
	change.Progress, change.Visitors, change.Sitting = progressOf(state, now), Visitors(state.Table), sittingOf(state)
	change.OwnSeries = state.Setup.Series > 0 && state.Owner.Host && !state.Online
	change.Listed = state.Setup.Public && state.Online && state.Phase() != session.Waiting && !state.Finished()
	if tableChanged || change.Revision == 0 {
		change.Plan, _ = json.Marshal(state.Table) // It holds nothing that cannot be encoded.
	}
	change.EventResult = event.ResultAt(state)
	if points, decided := state.Points(); decided && state.Online {
		change.Result = &store.Result{
			Game: state.Setup.Game, Round: state.Round, Players: [2]string(state.Holders), Points: points, Rated: state.Rated && state.Underway(),
		}
	}
	return change
}

// Claim is the attempt at the room's next change.
func (s *Saved) Claim() store.Claim {
	return store.Claim{Server: s.Server, Room: s.Room, Revision: s.Revision}
}

func saveGameAlone(ctx context.Context, db *store.Store, change store.RoomChange) (next store.Version, err error) {
	next.Game = change.Old
	next.Game.Record = change.Record
	if change.InLibrary {
		next.Game, err = db.SaveGame(ctx, next.Game)
	} else if change.Old.ID != 0 {
		next.Game, err = store.Game{}, discard(ctx, db, change.Old)
	}
	return next, err
}

// discard removes a game, unless someone else has played on in it.
func discard(ctx context.Context, db *store.Store, mine store.Game) error {
	return db.Write(ctx, func(tx *store.Tx) error {
		if present, err := tx.Game(mine.ID); err != nil || present.Revision != mine.Revision {
			return err
		}
		return tx.DeleteGame(mine.ID)
	})
}

// awaitedVisitor is who must move, or agree to the next game. It is empty if nobody must.
func awaitedVisitor(state session.State) string {
	if state.Phase() == session.Playing {
		return state.Holders[state.Actor()]
	}
	if awaited := state.Awaited(); len(awaited) > 0 {
		return state.Holders[awaited[0]]
	}
	return ""
}

// progressOf stores a running clock as the moment at which it stood as the
// record has it. Every server can then tell the time left, and none needs to write it down.
func progressOf(state session.State, now time.Time) store.Progress {
	played, playing := state.Game, state.Phase() == session.Playing
	progress := store.Progress{Finished: state.Finished(), Ply: played.Ply(), SavedAt: now}
	if playing && (state.Online || state.Guarded() && played.Ply() > 0) {
		progress.Guarded = played.Position()
	}
	if state.Online {
		progress.Turn = new(awaitedVisitor(state))
	}
	if state.InInterval() {
		progress.Due = now.Add(takeover)
	}
	if !playing || !played.Timed() {
		return progress
	}
	due := now.Add(takeover)
	if beginBy := state.BeginBy(); !beginBy.IsZero() {
		// It is stored as a running clock is, so an outage is made up for in the same way.
		progress.Since, due = state.Called, beginBy
	} else if !state.ComputerActs() {
		progress.Since, due = played.Since, played.Deadline()
	}
	if state.Online {
		progress.Due = due
	}
	return progress
}
