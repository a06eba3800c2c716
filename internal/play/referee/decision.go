package referee

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Decide is [Referee.Play] for a turn that may belong to the opening. All of the
// decision is carried out as one change, or none of it.
func (r *Referee) Decide(seat game.Seat, ply int, decision opening.Decision) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	state := r.State()
	switch {
	case state.Repeats(seat, ply, decision):
		return nil
	case state.Over():
		return ErrOver
	case ply != state.Ply() || seat != state.Actor():
		return ErrOutOfTurn
	}
	next, err := state.after(decision)
	if err != nil && !state.flagged() {
		return err
	}
	return r.proceed(next)
}

// Repeats reports whether the player who is now in a seat has already made this decision after so many plies.
func (s State) Repeats(seat game.Seat, ply int, decision opening.Decision) bool {
	if ply < 0 || ply > s.Ply()-len(decision.Stones) || !slices.Equal(s.Record.Moves[ply:][:len(decision.Stones)], decision.Stones) {
		return false
	}
	if decision.Choice == "" {
		return len(decision.Stones) > 0 && s.Mover(ply) == seat
	}
	for index, chosen := range s.Record.Opening().Choices {
		if s.Record.Opening().PlyOf(index) == ply && chosen.Choice == decision.Choice && s.Record.Opening().Chooser(index) == seat {
			return true
		}
	}
	return false
}

// after is the state once the seat that the game waits for has decided. The
// time of the turn goes to the first thing that it did.
func (s State) after(decision opening.Decision) (next State, err error) {
	if err := s.Stage().Allow(decision.Choice); err != nil {
		return s, err
	}
	if decision.Choice == "" && len(decision.Stones) == 0 {
		return s, words.Refusal("opening.refused.no-stone")
	}
	next, spent, began := s, s.thinking(), s.Record.Opening().Reseat(s.Actor())
	if decision.Choice != "" {
		next, spent = s.withOpening(s.Record.Opening().With(opening.Chosen{Choice: decision.Choice, Time: spent.Milliseconds()})), 0
	}
	for _, stone := range decision.Stones {
		if next.Record.Opening().Reseat(next.Actor()) != began {
			return s, words.Refusal("opening.refused.stones")
		}
		if next, err = next.with(stone, spent); err != nil {
			return s, err
		}
		spent = 0
	}
	return next.withPasses(), nil
}

// withOpening is the state with other choices, and the players in the seats that those give them.
func (s State) withOpening(next opening.State) State {
	s.Record.SetOpening(next)
	s.Record.Thinking = 0
	return s
}

// choosing is the time that a seat's player has spent on choices.
func (s State) choosing(seat game.Seat) (spent time.Duration) {
	for index, chosen := range s.Record.Opening().Choices {
		if s.Record.Opening().Chooser(index) == seat {
			spent += time.Duration(chosen.Time) * time.Millisecond
		}
	}
	return spent
}
