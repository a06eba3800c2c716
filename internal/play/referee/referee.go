// Package referee owns one game in progress: it runs Swap2, checks moves,
// makes forced passes, runs the clocks, undoes and redoes, decides the result,
// and tells its observers of every change.
package referee

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// The refusals that are not about the move itself.
var (
	ErrOver          = words.Refusal("referee.over")
	ErrOutOfTurn     = words.Refusal("referee.out-of-turn")
	ErrNothingToUndo = words.Refusal("referee.nothing-to-undo")
	ErrNothingToRedo = words.Refusal("referee.nothing-to-redo")
)

// Options are a referee's surroundings.
type Options struct {
	// Time is the machine's own if nil.
	Time clock.Source
	// Keep, if not nil, saves each change before anyone hears of it. If it
	// fails, the change does not happen and its caller gets the error.
	Keep func(record.Record) error
}

// Referee is one game. It is safe for concurrent use.
type Referee struct {
	keep    func(record.Record) error
	current atomic.Pointer[State]

	// mutex is held through a whole change, so that observers hear of changes in order.
	mutex     sync.Mutex
	observers []*Observer
	redo      []State
	running   bool
	// interrupt calls off the player that is being asked, and stopFlag the alarm on its clock.
	interrupt context.CancelFunc
	stopFlag  func()
}

// New takes up a game where its record stands.
func New(rec record.Record, options Options) (*Referee, error) {
	positions, err := rec.Replay()
	if err != nil {
		return nil, err
	}
	last := positions[len(positions)-1]
	if err := CheckSeats(last.Rules(), len(rec.Players)); err != nil {
		return nil, err
	}
	if err := rec.CheckOpening(positions[0]); err != nil {
		return nil, err
	}
	if outcome := last.Outcome(); outcome.Over {
		rec.Settle(outcome)
	}
	if options.Time == nil {
		options.Time = clock.System{}
	}
	referee := &Referee{keep: options.Keep, interrupt: func() {}, stopFlag: func() {}}
	referee.current.Store(&State{Record: withEveryTime(rec), Positions: positions, time: options.Time})
	return referee, nil
}

// withEveryTime gives a time of 0 to the moves that have none.
func withEveryTime(rec record.Record) record.Record {
	times := make([]int64, len(rec.Moves))
	copy(times, rec.Times)
	rec.Times = times
	return rec
}

// CheckSeats refuses a number of players that is not the game's.
func CheckSeats(rules game.Rules, players int) error {
	if players != rules.Seats() {
		return words.Refusal("referee.seats", "Game", rules.Spec(), "Seats", rules.Seats(), "Count", players)
	}
	return nil
}

// State is the game as it stands. It never waits.
func (r *Referee) State() State { return *r.current.Load() }

// Observe adds an observer, until stop is called.
func (r *Referee) Observe(observer Observer) (stop func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.observers = append(r.observers, &observer)
	return func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.observers = slices.DeleteFunc(r.observers, func(other *Observer) bool { return other == &observer })
	}
}

// Play makes a seat's move as the one that follows so many plies. Sending a
// move again changes nothing and is no error.
func (r *Referee) Play(seat game.Seat, ply int, move game.Move) error {
	return r.Decide(seat, ply, opening.Decision{Stones: []game.Move{move}})
}

// proceed goes on to the state after a turn, unless the turn came too late.
func (r *Referee) proceed(next State) error {
	if state := r.State(); state.flagged() {
		if err := r.concede(state.Actor(), record.ByTime, nil); err != nil {
			return err
		}
		return ErrOver
	}
	return r.commit(Moved, next, nil)
}

// Resign ends the game against a player, whoever's turn it is. The player is
// named by the seat that they began in, since Swap2 may change seats at any moment.
func (r *Referee) Resign(began game.Seat) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	rec := r.State().Record
	if began < 1 || int(began) > len(rec.Players) {
		return ErrOutOfTurn
	}
	return r.concede(rec.Opening().Reseat(began), record.ByResignation, nil)
}

func (r *Referee) concede(loser game.Seat, reason record.Reason, forfeit error) error {
	state := r.State().stopped()
	if state.Over() {
		return ErrOver
	}
	state.Record.Concede(loser, reason)
	state.Forfeit = forfeit
	return r.commit(Conceded, state, nil)
}

// commit keeps the next state, and then makes it the present one.
func (r *Referee) commit(kind Kind, next State, redo []State) error {
	if r.keep != nil {
		if err := r.keep(next.Record); err != nil {
			return err
		}
	}
	r.redo = redo
	r.publish(kind, next)
	return nil
}

func (r *Referee) publish(kind Kind, next State) {
	r.interrupt()
	r.stopFlag()
	next.CanRedo, next.since = len(r.redo) > 0, time.Time{}
	if r.running && !next.Over() {
		next.since = next.time.Now()
		if !next.Record.Clock.IsZero() {
			r.stopFlag = next.time.AfterFunc(next.Left(next.Actor()), r.checkFlag)
		}
	}
	before := r.current.Swap(&next)
	event := Event{Kind: kind, State: next, From: before.Ply(), Chosen: len(next.Record.Opening().Choices) - len(before.Record.Opening().Choices)}
	for _, observer := range r.observers {
		(*observer)(event)
	}
}

// flagRetry is how soon a fallen flag is tried again when it could not be kept.
const flagRetry = time.Second

func (r *Referee) checkFlag() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if state := r.State(); state.flagged() && r.concede(state.Actor(), record.ByTime, nil) != nil {
		r.stopFlag = state.time.AfterFunc(flagRetry, r.checkFlag)
	}
}
