// Package mnk holds the rules of the games that are won by k stones in a row
// on a board of m by n cells: tic-tac-toe, Five in a Row, Gomoku and Renju.
//
// A move on one of Renju's forbidden points has the fault "overline",
// "double-four" or "double-three".
package mnk

import (
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Rule says which lines win.
type Rule string

const (
	// Freestyle is won by k or more stones in a row.
	Freestyle Rule = "freestyle"
	// Standard is won by exactly k.
	Standard Rule = "standard"
	// Caro is won by exactly five that the opponent has not blocked at both
	// ends. An edge does not block.
	Caro Rule = "caro"
	// Caro6 is Caro in which six or more win too, blocked or not.
	Caro6 Rule = "caro6"
	// Renju is won by exactly five for X, and by five or more for O. X may not
	// make an overline, two fours or two threes, unless it makes five too.
	Renju Rule = "renju"
)

const (
	seats = 2
	five  = 5

	pieceX game.Piece = 1
	pieceO game.Piece = 2
)

// Rules are one game in a row, as [Load] makes it.
type Rules struct {
	spec  string
	board game.Board
	k     int
	rule  Rule
}

// K is the length of the line that wins.
func (r *Rules) K() int { return r.k }

// Rule says which lines win.
func (r *Rules) Rule() Rule { return r.rule }

// Spec is the game's written name, with the defaults left out.
func (r *Rules) Spec() string { return r.spec }

// Seats is always two.
func (r *Rules) Seats() int { return seats }

// Board describes the cells and the pieces.
func (r *Rules) Board() game.Board { return r.board }

// Start is the empty board, with X to move.
func (r *Rules) Start(*rand.Rand) game.Position {
	return &position{grid: grid{r, make([]game.Piece, r.board.Size())}, turn: game.Seat(pieceX)}
}

// ParsePosition reads a position. If both sides have a line in it, the winner
// is the side that moved last.
func (r *Rules) ParsePosition(text string) (game.Position, error) {
	cells, turn, err := notation.ParsePosition(r.board, seats, text)
	if err != nil {
		return nil, err
	}
	typed := &position{grid: grid{r, cells}, turn: turn}
	line := typed.anyLine(game.Piece(turn.Next(seats)))
	if line == nil {
		line = typed.anyLine(game.Piece(turn))
	}
	typed.settle(line)
	return typed, nil
}

// ParseMove turns any accepted notation into the written form.
func (r *Rules) ParseMove(text string) (game.Move, error) {
	return notation.ParseGridMove(r.board, text)
}
