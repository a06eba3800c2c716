package referee

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Undo takes back moves up to the latest move or choice that one of these
// players made, or anyone if none is given. They are named as for [Referee.Resign].
func (r *Referee) Undo(began ...game.Seat) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	state := r.State()
	earlier, possible := state.undone(ReseatAll(state.Record.Opening(), began))
	if !possible {
		return ErrNothingToUndo
	}
	return r.commit(Undone, earlier, append(r.redo, state))
}

// Redo restores what the latest undo took back, if no move has come since.
func (r *Referee) Redo() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.redo) == 0 {
		return ErrNothingToRedo
	}
	last := len(r.redo) - 1
	return r.commit(Redone, r.redo[last], r.redo[:last])
}

// UndoPly is the ply to which [Referee.Undo] would lead the players who are now in these seats.
func (s State) UndoPly(seats ...game.Seat) (ply int, possible bool) {
	earlier, possible := s.undone(seats)
	return earlier.Ply(), possible
}

func (s State) undone(seats []game.Seat) (earlier State, possible bool) {
	if s.Over() && s.Record.Reason != record.ByRules {
		return State{}, false
	}
	for earlier = s; earlier.Ply() > 0; {
		var actor game.Seat
		if last := len(earlier.Record.Opening().Choices) - 1; last >= 0 && s.Record.Opening().PlyOf(last) == earlier.Ply() {
			earlier, actor = earlier.withOpening(earlier.Record.Opening().Before(last)), s.Record.Opening().Chooser(last)
		} else if earlier = earlier.before(earlier.Ply() - 1); s.Record.Moves[earlier.Ply()] != game.Pass {
			actor = s.Mover(earlier.Ply())
		}
		if actor != game.NoSeat && (len(seats) == 0 || slices.Contains(seats, actor)) {
			return earlier, true
		}
	}
	return State{}, false
}

// before is the state as it was at an earlier ply, since which no choice has been made.
func (s State) before(ply int) State {
	s.Positions, s.Record.Moves, s.Record.Times = s.Positions[:ply+1], s.Record.Moves[:ply], s.Record.Times[:ply]
	s.Record.Thinking = 0
	s.Record.Settle(s.Position().Outcome())
	return s
}

// ReseatAll is [opening.State.Reseat] for each of some seats.
func ReseatAll(state opening.State, seats []game.Seat) (reseated []game.Seat) {
	for _, seat := range seats {
		reseated = append(reseated, state.Reseat(seat))
	}
	return reseated
}
