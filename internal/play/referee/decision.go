package referee

import (
	"errors"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

// The refusals that are not about the move itself.
var (
	ErrOver          = words.Refusal("referee.over")
	ErrOutOfTurn     = words.Refusal("referee.out-of-turn")
	ErrNothingToUndo = words.Refusal("referee.nothing-to-undo")
	ErrNothingToRedo = words.Refusal("referee.nothing-to-redo")
)

// Decide is the state once the actor has decided, with the clock stopped. All
// of the decision is carried out, or none. Its time goes to the first thing in it.
func (s State) Decide(decision opening.Decision, now time.Time) (next State, err error) {
	if err := s.Stage().Allow(decision.Choice); err != nil {
		return s, err
	}
	if decision.Choice == "" && len(decision.Stones) == 0 {
		return s, words.Refusal("opening.refused.no-stone")
	}
	next, spent, began := s, s.thinking(now).Milliseconds(), s.Record.Opening().Reseat(s.Actor())
	next.Since, next.Record.Thinking = time.Time{}, 0
	if decision.Choice != "" {
		next.Record.SetOpening(s.Record.Opening().With(opening.Chosen{Choice: decision.Choice, Time: spent}))
		spent = 0
	}
	for _, stone := range decision.Stones {
		if next.Record.Opening().Reseat(next.Actor()) != began {
			return s, words.Refusal("opening.refused.stones")
		}
		if next, err = next.withStone(stone, spent); err != nil {
			return s, err
		}
		spent = 0
	}
	return next.withPasses(), nil
}

// Answered is [State.Decide] for a player who was asked, and gets no second
// try: a late answer loses on time, and a failure or an illegal move forfeits.
func (s State) Answered(decision opening.Decision, failure error, now time.Time) State {
	switch {
	case s.Flagged(now):
		return s.Conceded(s.Actor(), record.ByTime, now)
	case errors.Is(failure, player.ErrResign):
		return s.Conceded(s.Actor(), record.ByResignation, now)
	case failure == nil:
		next, err := s.Decide(decision, now)
		if failure = err; err == nil {
			return next
		}
	}
	s.Forfeit = failure
	return s.Conceded(s.Actor(), record.ByForfeit, now)
}

// Conceded is the game ended against a seat.
func (s State) Conceded(loser game.Seat, reason record.Reason, now time.Time) State {
	s = s.Stopped(now)
	s.Record.Concede(loser, reason)
	return s
}

// Drawn is the game ended without a winner.
func (s State) Drawn(reason record.Reason, now time.Time) State {
	s = s.Stopped(now)
	s.Record.Over, s.Record.Reason = true, reason
	return s
}

// Repeats reports whether the player who is now in a seat has already made this decision after so many plies.
func (s State) Repeats(seat game.Seat, ply int, decision opening.Decision) bool {
	opened := s.Record.Opening()
	chose := func(choice opening.Choice) bool {
		for index, chosen := range opened.Choices {
			if chosen.Choice == choice && opened.PlyOf(index) == ply && opened.Chooser(index) == seat {
				return true
			}
		}
		return false
	}
	if ply < 0 || decision.Choice != "" && !chose(decision.Choice) {
		return false
	}
	if len(decision.Stones) == 0 {
		return decision.Choice != ""
	}
	offered := !slices.ContainsFunc(decision.Stones, func(stone game.Move) bool { return !chose(opening.Choice(stone)) })
	played := ply <= s.Ply()-len(decision.Stones) && slices.Equal(s.Record.Moves[ply:][:len(decision.Stones)], decision.Stones)
	return offered || played && (decision.Choice != "" || s.Mover(ply) == seat)
}

// withStone is [State.with] for a move that the opening may restrict, or take as an offer.
func (s State) withStone(stone game.Move, spent int64) (State, error) {
	stage := s.Stage()
	if err := stage.Allow(""); err != nil {
		return s, err
	}
	if stage.Restricts() {
		if err := stage.AllowStone(s.Position(), stone); err != nil {
			return s, err
		}
	}
	if stage.Offers == 0 {
		return s.with(stone, spent)
	}
	s.Record.SetOpening(s.Record.Opening().With(opening.Chosen{Choice: opening.Choice(stone), Time: spent}))
	return s, nil
}

// with is the state after one more move, which took so many milliseconds.
func (s State) with(move game.Move, spent int64) (State, error) {
	next, err := s.Position().Play(move)
	if err != nil {
		return s, err
	}
	s.Positions = append(slices.Clip(s.Positions), next)
	s.Record.Moves = append(slices.Clip(s.Record.Moves), move)
	s.Record.Times = append(slices.Clip(s.Record.Times), spent)
	s.Record.Settle(next.Outcome())
	return s, nil
}

// withPasses makes the passes that the rules force.
func (s State) withPasses() State {
	for !s.Over() && notation.MustPass(s.Position()) {
		s, _ = s.with(game.Pass, 0)
	}
	return s
}
