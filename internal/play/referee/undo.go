package referee

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Undone is the state before the latest move or choice that the player in one
// of these seats made, or anyone if none is given. Its clock is stopped.
func (s State) Undone(seats ...game.Seat) (earlier State, possible bool) {
	if s.Over() && s.Record.Reason != record.ByRules {
		return s, false
	}
	earlier = s
	earlier.Since, earlier.Record.Thinking = time.Time{}, 0
	for earlier.Ply() > s.dealt() {
		var actor game.Seat
		opened := earlier.Record.Opening()
		if last := len(opened.Choices) - 1; last >= 0 && opened.PlyOf(last) == earlier.Ply() {
			earlier.Record.SetOpening(opened.Before(last))
			actor = s.Record.Opening().Chooser(last)
		} else if earlier = earlier.before(earlier.Ply() - 1); s.Record.Moves[earlier.Ply()] != game.Pass {
			actor = s.Mover(earlier.Ply())
		}
		if actor != game.NoSeat && (len(seats) == 0 || slices.Contains(seats, actor)) {
			return earlier, true
		}
	}
	return s, false
}

// dealt is the number of first moves that the opening rule has made, which nobody may take back.
func (s State) dealt() int {
	if _, deals := s.Record.Opening().Rule.(opening.Dealer); deals {
		return s.Record.Given
	}
	return 0
}

// before is the state as it was at an earlier ply, since which no choice has been made.
func (s State) before(ply int) State {
	s.Positions, s.Record.Moves, s.Record.Times = s.Positions[:ply+1], s.Record.Moves[:ply], s.Record.Times[:ply]
	s.Record.Given = min(s.Record.Given, ply)
	if later := slices.IndexFunc(s.Record.Notes, func(note record.Note) bool { return note.Ply > ply }); later >= 0 {
		s.Record.Notes = s.Record.Notes[:later]
	}
	// The offers that a file gave without their rule go with the move that was picked.
	if s.Record.Opening().Rule == nil && !slices.ContainsFunc(s.Record.Moves, func(move game.Move) bool { return slices.Contains(s.Record.Offered, move) }) {
		s.Record.Offered = nil
	}
	s.Record.Settle(s.Position().Outcome())
	return s
}
