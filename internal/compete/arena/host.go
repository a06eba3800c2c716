package arena

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/player"
)

// idlePerTable bounds the outside programs that are kept running between games.
const idlePerTable = 3

// Host plays games on this machine. It is safe for concurrent use.
type Host struct {
	// Tables is how many games are played at once.
	Tables int
	// Language phrases the forfeits.
	Language *words.Language

	mutex sync.Mutex
	// idle holds the programs that wait for another game, the longest waiting first.
	idle []*program
}

// CheckPlayers refuses a player that this machine cannot seat at the game. It starts nothing.
func CheckPlayers(rules game.Rules, entries []roster.Entry) error {
	for index, entry := range entries {
		if _, err := entry.Player(rules, roster.Supplies{}); err != nil {
			return words.Failure("match.bad-player", "Player", Labels(entries)[index], "Reason", err)
		}
	}
	return nil
}

// Play plays one game between the entries, given in seat order. The fixture's
// own specs are only written into the record. Whatever a player does is a
// result; the error is for a game that was interrupted or makes no sense.
func (h *Host) Play(ctx context.Context, fixture Fixture, entries []roster.Entry) (Played, error) {
	rec := fixture.record(time.Now())
	ref, err := referee.New(rec, referee.Options{})
	if err != nil {
		return Played{}, err
	}
	seats := make([]*seat, len(entries))
	for index, entry := range entries {
		seats[index] = h.seat(ref.State().Position().Rules(), fixture, entry, index)
	}
	state, err := officiate(ctx, ref, seats)
	rec, seats = state.Record, swap2.Reseated(state.Record.Swap2, seats)
	result := Result{Winner: rec.Winner, Loser: rec.Loser, Reason: rec.Reason, Plies: len(rec.Moves), Swapped: rec.Swap2.Swapped()}
	if rec.Reason == record.ByForfeit || rec.Reason == record.ByTime {
		result.Forfeit = h.forfeit(state, seats[rec.Loser-1])
		// The signal that stops the tournament may have reached the program too.
		err = errors.Join(err, ctx.Err())
	}
	for _, taken := range seats {
		result.CPU = append(result.CPU, seconds(h.release(taken, fixture.Restart)))
	}
	return Played{Number: fixture.Number, Result: result, Record: rec}, err
}

// officiate readies the players off the clock, and runs the game. One who cannot begin forfeits.
func officiate(ctx context.Context, ref *referee.Referee, seats []*seat) (referee.State, error) {
	players := make([]player.Player, len(seats))
	for index, taken := range seats {
		if err := taken.ready(ctx, ref.State().Stage()); err != nil {
			state := ref.State()
			state.Record.Concede(game.Seat(index+1), record.ByForfeit)
			state.Forfeit = err
			return state, nil
		}
		players[index] = taken
	}
	err := ref.Run(ctx, players)
	return ref.State(), err
}

// forfeit gathers the evidence against the loser.
func (h *Host) forfeit(state referee.State, loser *seat) *Forfeit {
	cause, kind := state.Forfeit, outside.Refused
	if state.Record.Reason == record.ByTime {
		cause, kind = words.Failure("match.flag-fell"), outside.Overran
	} else if fault, ok := errors.AsType[*outside.Fault](cause); ok {
		kind = fault.Kind
	} else if _, ok := errors.AsType[*game.MoveError](cause); ok {
		kind = outside.Illegal
	}
	forfeit := &Forfeit{Kind: kind, Detail: h.Language.Explain(cause)}
	if loser.program != nil {
		forfeit.Evidence = loser.program.Evidence()
	}
	forfeit.Position = state.Position().String()
	return forfeit
}

// takeIdle gives a running program of this kind, or nil.
func (h *Host) takeIdle(kind programKind) *program {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	index := slices.IndexFunc(h.idle, func(waiting *program) bool { return waiting.kind == kind })
	if index < 0 {
		return nil
	}
	found := h.idle[index]
	h.idle = slices.Delete(h.idle, index, index+1)
	return found
}

// release frees a seat after its game, and gives the processor time that it took.
func (h *Host) release(taken *seat, restart bool) time.Duration {
	running := taken.program
	if running == nil {
		return taken.spent
	}
	if restart {
		_ = running.Close()
		return running.charge()
	}
	spent := running.charge()
	h.mutex.Lock()
	h.idle = append(h.idle, running)
	h.mutex.Unlock()
	h.dismiss(h.Tables * idlePerTable)
	return spent
}

// dismiss ends all but so many of the idle programs.
func (h *Host) dismiss(keep int) {
	h.mutex.Lock()
	surplus := max(len(h.idle)-keep, 0)
	leaving := h.idle[:surplus]
	h.idle = slices.Clone(h.idle[surplus:])
	h.mutex.Unlock()
	var group sync.WaitGroup
	for _, running := range leaving {
		group.Go(func() { _ = running.Close() })
	}
	group.Wait()
}

// Rest ends every program that is not in a game. The host can still be used.
func (h *Host) Rest() { h.dismiss(0) }
