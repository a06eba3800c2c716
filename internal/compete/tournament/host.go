package tournament

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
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
	// Logs is given the logs of the games that ask for them, from several goroutines at once.
	Logs func(Log) error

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
	rec, err := fixture.record(time.Now())
	if err != nil {
		return Played{}, err
	}
	state, err := referee.New(rec)
	if err != nil {
		return Played{}, err
	}
	seats := make([]*seat, len(entries))
	for index, entry := range entries {
		seats[index] = h.seat(state.Rules(), fixture, entry, index)
	}
	state, failures, err := runGame(ctx, state, seats)
	rec, seats = state.Record, opening.Reseated(state.Record.Opening(), seats)
	result := Result{Winner: rec.Winner, Loser: rec.Loser, Reason: rec.Reason, Plies: len(rec.Moves), Swapped: rec.Opening().Swapped()}
	switch {
	case failures != nil:
		result.Reason, result.Failures = Unplayed, make([]*Forfeit, len(seats))
		for index, cause := range failures {
			result.Failures[index] = h.forfeit(state, cause, seats[index])
		}
	case rec.Reason == record.ByForfeit || rec.Reason == record.ByTime:
		result.Forfeit = h.forfeit(state, state.Forfeit, seats[rec.Loser-1])
	}
	if result.Forfeit != nil || failures != nil {
		// The signal that stops the tournament may have reached the programs too.
		err = errors.Join(err, ctx.Err())
	}
	for index, taken := range seats {
		if running := taken.program; running != nil {
			err = cmp.Or(err, h.endGame(ctx, running, fixture, rec, game.Seat(index+1), result))
		}
		result.CPU = append(result.CPU, seconds(h.release(taken, fixture.Restart)))
	}
	return Played{Number: fixture.Number, Result: result, Record: rec}, err
}

// runGame readies the players off the clock, and runs the game. One who cannot start
// forfeits. If several cannot, no game is played, and it gives their failures by index.
func runGame(ctx context.Context, state referee.State, seats []*seat) (referee.State, map[int]error, error) {
	players, failures := make([]player.Player, len(seats)), map[int]error{}
	for index, taken := range seats {
		players[index] = taken
		if err := taken.ready(ctx, state.Stage()); err != nil {
			failures[index] = err
		}
	}
	if len(failures) > 1 {
		return state, failures, nil
	}
	for index, cause := range failures {
		state.Record.Concede(game.Seat(index+1), record.ByForfeit)
		state.Forfeit = cause
		return state, nil, nil
	}
	state, err := referee.Play(ctx, state, players, clock.System{})
	return state, nil, err
}

// forfeit gathers the evidence against a player.
func (h *Host) forfeit(state referee.State, cause error, loser *seat) *Forfeit {
	kind := outside.Refused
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
		h.close(running)
		return running.charge()
	}
	spent := running.charge()
	h.mutex.Lock()
	h.idle = append(h.idle, running)
	h.mutex.Unlock()
	h.closeIdle(h.Tables * idlePerTable)
	return spent
}

// closeIdle ends the idle programs, but for the most recent ones.
func (h *Host) closeIdle(keep int) {
	h.mutex.Lock()
	surplus := max(len(h.idle)-keep, 0)
	leaving := h.idle[:surplus]
	h.idle = slices.Clone(h.idle[surplus:])
	h.mutex.Unlock()
	var group sync.WaitGroup
	for _, running := range leaving {
		group.Go(func() { h.close(running) })
	}
	group.Wait()
}

// Rest ends every program that is not in a game. The host can still be used.
func (h *Host) Rest() { h.closeIdle(0) }
