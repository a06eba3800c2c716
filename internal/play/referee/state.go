// Package referee judges one game: it checks moves, runs the opening rule,
// makes forced passes, counts the clocks, takes moves back and decides the result.
package referee

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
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
	// Since is when the running clock stood as the record has it, and zero while none runs.
	Since time.Time
	// Aborted tells that the game was called off. Its record then has no result.
	Aborted bool
	// Forfeit is what the loser did, in a game that has just ended by forfeit.
	Forfeit error
}

// New takes up a game where its record stands, with the clock stopped.
func New(rec record.Record) (State, error) {
	start, err := rec.StartPosition()
	if err != nil {
		return State{}, err
	}
	if err := cmp.Or(CheckSeats(start.Rules(), len(rec.Players)), rec.CheckOpening(start)); err != nil {
		return State{}, err
	}
	state, err := State{Positions: []game.Position{start}}.At(rec)
	if err != nil {
		return State{}, err
	}
	if outcome := state.Position().Outcome(); outcome.Over {
		state.Record.Settle(outcome)
	}
	return state.withPasses(), nil
}

// CheckSeats refuses a number of players that is not the game's.
func CheckSeats(rules game.Rules, players int) error {
	if players != rules.Seats() {
		return words.Refusal("referee.seats", "Game", rules.Spec(), "Seats", rules.Seats(), "Count", players)
	}
	return nil
}

// At is the state of another record of the same game, with the clock stopped.
// Only the moves in which that differs are played.
func (s State) At(rec record.Record) (State, error) {
	positions := slices.Clip(s.Positions[:sharedPlies(s.Record, rec)+1])
	for ply := len(positions) - 1; ply < len(rec.Moves); ply++ {
		next, err := positions[ply].Play(rec.Moves[ply])
		if err != nil {
			return s, &notation.ListError{Number: ply + 1, Err: err}
		}
		positions = append(positions, next)
	}
	times := make([]int64, len(rec.Moves))
	copy(times, rec.Times)
	// Variations can be huge, and every move would save them again. They stay with the imported game.
	rec.Times, rec.Variations = times, nil
	return State{Record: rec, Positions: positions}, nil
}

func sharedPlies(a, b record.Record) (plies int) {
	for plies < min(len(a.Moves), len(b.Moves)) && a.Moves[plies] == b.Moves[plies] {
		plies++
	}
	return plies
}

// Position is the present position.
func (s State) Position() game.Position { return s.Positions[s.Ply()] }

// Rules are the game's rules.
func (s State) Rules() game.Rules { return s.Positions[0].Rules() }

// Ply is the number of moves so far, passes included.
func (s State) Ply() int { return len(s.Record.Moves) }

// Stage is what the opening waits for.
func (s State) Stage() opening.Stage { return s.Record.Stage() }

// Acts counts the moves and the choices so far. Unlike [State.Ply], it changes with every turn of an opening.
func (s State) Acts() int { return s.Ply() + len(s.Record.Opening().Choices) }

// Actor is the seat that the game waits for: the side to move, except in an opening.
func (s State) Actor() game.Seat { return s.Record.Actor(s.Position().Turn()) }

// Mover is the present seat of the player who made the move that followed so many.
func (s State) Mover(ply int) game.Seat {
	return s.Record.Opening().Mover(ply, s.Positions[ply].Turn())
}

// Name is what the player in a seat is called now.
func (s State) Name(seat game.Seat) words.Message { return view.NameNow(s.Rules(), s.Record, seat) }

// Over reports whether the game has ended, in whichever way.
func (s State) Over() bool { return s.Record.Over || s.Aborted }

// Begun reports whether each player has made a move or a choice of their own.
func (s State) Begun() bool {
	// These have a bit for each seat.
	acted, all := 0, 2<<len(s.Record.Players)-2
	for index := range s.Record.Opening().Choices {
		acted |= 1 << s.Record.Opening().Chooser(index)
	}
	for ply := s.Record.Given; ply < s.Ply() && acted != all; ply++ {
		if s.Record.Moves[ply] != game.Pass {
			acted |= 1 << s.Mover(ply)
		}
	}
	return acted == all
}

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
	if stage := s.Stage(); s.Over() || stage.IsChoice() {
		board.Legal = board.Legal[:0]
	} else if stage.Restricts() {
		board.Confine(stage, s.Position())
	}
}

// Status tells whose turn it is, or how the game ended.
func (s State) Status() words.Message {
	if s.Aborted {
		return words.New("referee.aborted")
	}
	return view.Status(s.Record, s.Position())
}
