package referee

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/player"
)

// Timed reports whether the game has a clock.
func (s State) Timed() bool { return !s.Record.Clock.IsZero() }

// Running reports whether the actor's time is passing.
func (s State) Running() bool { return !s.Since.IsZero() }

// Left is the time on a seat's clock, or 0 in a game without one. It follows
// from the record, so undoing and resuming restore it.
func (s State) Left(seat game.Seat, now time.Time) time.Duration {
	if !s.Timed() {
		return 0
	}
	left := s.Record.Clock.Total
	if !s.Record.Clock.PerMove {
		left += s.balance(seat)
	}
	if s.Actor() == seat {
		left -= s.thinking(now)
	}
	return max(left, 0)
}

// balance is the time that a seat has gained in its past turns, less what it has spent.
func (s State) balance(seat game.Seat) (balance time.Duration) {
	opened := s.Record.Opening()
	for index, chosen := range opened.Choices {
		if opened.Chooser(index) == seat {
			balance -= time.Duration(chosen.Time) * time.Millisecond
		}
	}
	for ply, spent := range s.Record.Times {
		isPlayed := ply >= s.Record.Given && s.Record.Moves[ply] != game.Pass
		if isPlayed && opened.Mover(ply, s.Positions[ply].Turn()) == seat {
			balance += s.Record.Clock.Increment - time.Duration(spent)*time.Millisecond
		}
	}
	return balance
}

// thinking is the time that the actor has used on this turn.
func (s State) thinking(now time.Time) time.Duration {
	spent := time.Duration(s.Record.Thinking) * time.Millisecond
	if s.Running() {
		spent += max(now.Sub(s.Since), 0)
	}
	return spent
}

// Deadline is when the actor's flag falls, and zero while no clock runs.
func (s State) Deadline() time.Time {
	if !s.Timed() || !s.Running() {
		return time.Time{}
	}
	return s.Since.Add(s.Left(s.Actor(), s.Since))
}

// Flagged reports whether the actor has run out of time.
func (s State) Flagged(now time.Time) bool {
	return s.Timed() && !s.Over() && s.Left(s.Actor(), now) == 0
}

// Stopped is the state with the running time written into the record.
func (s State) Stopped(now time.Time) State {
	if s.Timed() {
		s.Record.Thinking = s.thinking(now).Milliseconds()
	}
	s.Since = time.Time{}
	return s
}

// Turn is what the player that the game waits for is told.
func (s State) Turn(now time.Time) opening.Turn {
	turn := player.Turn{Position: s.Position(), Start: s.Positions[0], Moves: slices.Clone(s.Record.Moves)}
	if s.Timed() {
		// To a player, no time at all would mean that there is no clock.
		turn.Left, turn.Increment = max(s.Left(s.Actor(), now), 1), s.Record.Clock.Increment
	}
	opened := s.Record.Opening()
	return opening.Turn{Turn: turn, Rule: opened.Rule, Choices: opened.Choices, Stage: s.Stage()}
}
