package board

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Side is X or O.
type Side uint8

// The two sides.
const (
	X Side = iota
	O
)

// Other is the opponent.
func (s Side) Other() Side { return s ^ 1 }

// Cell is a row and a column, with room for 32 of each on any board.
type Cell uint16

const (
	stride = 32
	// Cells is the length of an array that is indexed by cell.
	Cells = stride * stride
	// NoCell lies outside every board.
	NoCell Cell = Cells - 1
	// MaxCells is the size of the largest board.
	MaxCells = notation.MaxSide * notation.MaxSide
)

// Stone is a side's stone on a cell.
type Stone struct {
	Cell Cell
	Side Side
}

// At is the cell in a column and a row, both counted from 0.
func At(column, row int) Cell { return Cell(row*stride + column) }

// CellOf is the cell of a legal move.
func CellOf(move game.Move) Cell {
	column, row, _ := notation.GridPoint(move)
	return At(column, row)
}

// Column counts from 0.
func (c Cell) Column() int { return int(c % stride) }

// Row counts from 0.
func (c Cell) Row() int { return int(c / stride % stride) }

// Move is the written form of a move to this cell.
func (c Cell) Move() game.Move { return notation.GridMove(c.Column(), c.Row()) }

// Moves writes out a line of play.
func Moves(cells []Cell) []game.Move {
	moves := make([]game.Move, len(cells))
	for index, cell := range cells {
		moves[index] = cell.Move()
	}
	return moves
}

// InLine reports whether two cells share a line, at most so many steps apart.
func (c Cell) InLine(other Cell, steps int) bool {
	across := max(c.Column()-other.Column(), other.Column()-c.Column())
	down := max(c.Row()-other.Row(), other.Row()-c.Row())
	return (across == 0 || down == 0 || across == down) && max(across, down) <= steps
}

// SquaredDistance is the square of the straight distance to another cell.
func (c Cell) SquaredDistance(other Cell) int {
	across, down := c.Column()-other.Column(), c.Row()-other.Row()
	return across*across + down*down
}

const directions = 4

// strides is the change of cell for one place along a line in each direction.
var strides = [directions]int{1, stride, stride + 1, 1 - stride}

func (c Cell) step(direction, places int) Cell {
	return Cell(int(c)+places*strides[direction&3]) % Cells
}
