package referee

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Decide is [Referee.Play] for a turn that may belong to Swap2. All of the
// decision is carried out as one change, or none of it.
func (r *Referee) Decide(seat game.Seat, ply int, decision swap2.Decision) error {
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
func (s State) Repeats(seat game.Seat, ply int, decision swap2.Decision) bool {
	if ply < 0 || ply > s.Ply()-len(decision.Stones) || !slices.Equal(s.Record.Moves[ply:][:len(decision.Stones)], decision.Stones) {
		return false
	}
	if decision.Choice == "" {
		return len(decision.Stones) > 0 && s.Mover(ply) == seat
	}
	for index, chosen := range s.Record.Swap2.Made() {
		if swap2.PlyOf(index) == ply && chosen.Choice == decision.Choice && s.Record.Swap2.Chooser(index) == seat {
			return true
		}
	}
	return false
}

// after is the state once the seat that the game waits for has decided. The
// time of the turn goes to the first thing that it did.
func (s State) after(decision swap2.Decision) (next State, err error) {
	if err := s.Stage().Allow(decision.Choice); err != nil {
		return s, err
	}
	if decision.Choice == "" && len(decision.Stones) == 0 {
		return s, words.Refusal("swap2.refused.no-stone")
	}
	next, spent, began := s, s.thinking(), s.Record.Swap2.Reseat(s.Actor())
	if decision.Choice != "" {
		next, spent = s.withOpening(s.Record.Swap2.With(swap2.Chosen{Choice: decision.Choice, Time: spent.Milliseconds()})), 0
	}
	for _, stone := range decision.Stones {
		if next.Record.Swap2.Reseat(next.Actor()) != began {
			return s, words.Refusal("swap2.refused.stones")
		}
		if next, err = next.with(stone, spent); err != nil {
			return s, err
		}
		spent = 0
	}
	return next.withPasses(), nil
}

// withOpening is the state with other choices, and the players in the seats that those give them.
func (s State) withOpening(opening *swap2.Opening) State {
	s.Record.Players = swap2.Reseated(opening, swap2.Reseated(s.Record.Swap2, s.Record.Players))
	s.Record.Swap2, s.Record.Thinking = opening, 0
	return s
}

// choosing is the time that a seat's player has spent on choices.
func (s State) choosing(seat game.Seat) (spent time.Duration) {
	for index, chosen := range s.Record.Swap2.Made() {
		if s.Record.Swap2.Chooser(index) == seat {
			spent += time.Duration(chosen.Time) * time.Millisecond
		}
	}
	return spent
}
