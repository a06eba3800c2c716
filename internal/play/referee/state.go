package referee

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// State is a game at one moment. It never changes, so it may be kept; its
// slices are shared and must not be written to.
type State struct {
	Record record.Record
	// Positions holds the position before each move, and the present one.
	Positions []game.Position
	CanRedo   bool
	// Forfeit is what the loser did, in a game that has just ended by forfeit.
	Forfeit error

	time clock.Source
	// since is when the running clock was started, and zero while none runs.
	since time.Time
}

// Position is the present position.
func (s State) Position() game.Position { return s.Positions[s.Ply()] }

// Ply is the number of moves so far, passes included.
func (s State) Ply() int { return len(s.Record.Moves) }

// Stage is what Swap2 waits for.
func (s State) Stage() opening.Stage { return s.Record.Stage() }

// Actor is the seat that the game waits for: the side to move, except in Swap2.
func (s State) Actor() game.Seat { return s.Record.Actor(s.Position().Turn()) }

// Mover is the present seat of the player who made the move that followed so many.
func (s State) Mover(ply int) game.Seat {
	return s.Record.Opening().Mover(ply, s.Positions[ply].Turn())
}

// Name is what the player in a seat is called now.
func (s State) Name(seat game.Seat) words.Message {
	return view.NameNow(s.Position().Rules(), s.Record, seat)
}

// Over reports whether the game has ended, in whichever way.
func (s State) Over() bool { return s.Record.Over }

// Running reports whether the time of the side to move is passing.
func (s State) Running() bool { return !s.since.IsZero() }

// Board is what to draw. It has no legal moves once the game is over, or while a choice is due.
func (s State) Board() (board view.Board) {
	s.Draw(&board)
	return board
}

// Draw is [State.Board] into a board whose lists are used again.
func (s State) Draw(board *view.Board) {
	board.Redraw(s.Positions, s.Record.Moves)
	if s.Over() {
		board.Over, board.Winner, board.Forbidden = true, s.Record.Winner, []int{}
	}
	if s.Over() || s.Stage().IsChoice() {
		board.Legal = board.Legal[:0]
	}
}

// Status tells whose turn it is, or how the game ended.
func (s State) Status() words.Message { return view.Status(s.Record, s.Position()) }

// Left is the time on a seat's clock now, or 0 in a game without clocks. It
// follows from the record, so undoing and resuming restore it.
func (s State) Left(seat game.Seat) time.Duration {
	control := s.Record.Clock
	if control.IsZero() {
		return 0
	}
	left := control.Total - s.choosing(seat)
	for ply, spent := range s.Record.Times {
		if s.Mover(ply) == seat && s.Record.Moves[ply] != game.Pass {
			left += control.Increment - time.Duration(spent)*time.Millisecond
		}
	}
	if s.Actor() == seat {
		left -= s.thinking()
	}
	return max(left, 0)
}

// thinking is the time that the side to move has used on this turn.
func (s State) thinking() time.Duration {
	spent := time.Duration(s.Record.Thinking) * time.Millisecond
	if s.Running() {
		spent += s.time.Now().Sub(s.since)
	}
	return spent
}

// flagged reports whether the side to move has run out of time.
func (s State) flagged() bool {
	return !s.Over() && !s.Record.Clock.IsZero() && s.Left(s.Actor()) == 0
}

// with is the state after one more move, which took so long.
func (s State) with(move game.Move, spent time.Duration) (State, error) {
	next, err := s.Position().Play(move)
	if err != nil {
		return s, err
	}
	s.Positions = append(slices.Clip(s.Positions), next)
	s.Record.Moves = append(slices.Clip(s.Record.Moves), move)
	s.Record.Times = append(slices.Clip(s.Record.Times), spent.Milliseconds())
	s.Record.Thinking = 0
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

// stopped is the state with the running time written into the record.
func (s State) stopped() State {
	if !s.Record.Clock.IsZero() {
		s.Record.Thinking = s.thinking().Milliseconds()
	}
	s.since = time.Time{}
	return s
}
