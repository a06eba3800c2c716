// Package game is the contract between Parlor's games and everything that
// plays, draws or stores them.
//
// [Rules] name one game with its options, and make positions. A [Position] is
// immutable: playing a move gives a new one, so positions may be kept and
// shared between goroutines freely. Rules know nothing of I/O, clocks or engines.
//
// Later releases add no method to these interfaces. They may add fields to the
// structs, so write those with their fields' names.
package game

import (
	"math/rand/v2"
	"strconv"
)

// Rules are one game with its options settled.
type Rules interface {
	// Spec is the game's written name, such as "gomoku:rule=standard".
	Spec() string
	// Seats is the number of players.
	Seats() int
	// Board describes the cells and the pieces.
	Board() Board
	// Start is the position before the first move. Games with a random
	// layout draw it from chance, which may be nil where no seed is wanted.
	Start(chance *rand.Rand) Position
	// ParsePosition reads a position, which need not be reachable by play.
	// Its error is a [*PositionError].
	ParsePosition(text string) (Position, error)
	// ParseMove turns any accepted notation into the written form, without
	// asking whether the move is legal now. Its error is a [*MoveError].
	ParseMove(text string) (Move, error)
}

// Position is the state of a game between two moves.
type Position interface {
	// Rules are the rules that made this position.
	Rules() Rules
	// Turn is the seat to move, or the one that would be if the game went on.
	Turn() Seat
	// Cells lists what stands on each cell, in the order of the position's
	// text. The caller may change the slice.
	Cells() []Piece
	// Legal lists the moves in the order of their cells. It holds only [Pass]
	// where the side must pass, and is empty exactly when the game is over.
	// The caller may change the slice.
	Legal() []Move
	// Play makes a move given in written form. Its error is a [*MoveError].
	Play(move Move) (Position, error)
	// Outcome tells whether the game is over, and how it stands.
	Outcome() Outcome
	// String is the position's written form, such as "XO-/-X-/--- O".
	String() string
}

// Move is a move in its written form, such as "f5" or "010R".
type Move string

// Pass is the move of a side that has no other.
const Pass Move = "pass"

// Seat is a colour. Seats count from 1, which is X or red.
type Seat int

// NoSeat stands where there is no seat to name, as for the winner of a draw.
const NoSeat Seat = 0

// Next is the seat that follows s at a table of so many seats.
func (s Seat) Next(seats int) Seat { return s%Seat(seats) + 1 }

// MarshalJSON writes [NoSeat] as null, and any other seat as its number.
func (s Seat) MarshalJSON() ([]byte, error) {
	if s == NoSeat {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, int64(s), 10), nil
}

// Piece is what stands on a cell: [Empty], or the piece of the seat with the
// same number. A number beyond the last seat is a neutral piece.
type Piece uint8

// Empty is a cell without a piece.
const Empty Piece = 0

// Board describes a game's cells and pieces. Cells are numbered from 0: along
// a row, then row by row, then layer by layer.
type Board struct {
	Columns, Rows, Layers int
	// Letters holds the letter of each piece from 1 up, such as "XO".
	Letters string
}

// Size is the number of cells.
func (b Board) Size() int { return b.Columns * b.Rows * b.Layers }

// Outcome is how a position stands by the rules.
type Outcome struct {
	Over bool
	// Winner is [NoSeat] for a draw, and while the game goes on.
	Winner Seat
	// Line holds the cells that won, in games that are won by a line.
	Line []int
	// Counts holds each seat's pieces at any time, in games that are won by
	// counting them.
	Counts []int
}
