// Package bitboard is the Reversi engine's board: two sets of cells, with a1
// in the lowest bit and h8 in the highest. Its hot operations have vector
// kernels, each with a plain Go twin that other processors run.
package bitboard

import (
	"iter"
	"math/bits"
)

// The board's measures.
const (
	Side  = 8
	Cells = Side * Side
)

// Sets of cells that the order of moves cares about.
const (
	Corners uint64 = 0x8100000000000081
	// CornerDiagonals are b2, g2, b7 and g7, which tend to give a corner away.
	CornerDiagonals uint64 = 0x0042000000004200
)

// Board is a position as the side to move sees it.
type Board struct {
	Own, Other uint64
}

// Count is the number of cells in a set.
func Count(cells uint64) int { return bits.OnesCount64(cells) }

// First is the lowest cell of a set that is not empty.
func First(cells uint64) int { return bits.TrailingZeros64(cells) & (Cells - 1) }

// Each yields the cells of a set in order.
func Each(cells uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := cells; rest != 0 && yield(First(rest)); {
			rest &= rest - 1
		}
	}
}

// Empty is the set of cells without a disc.
func (b Board) Empty() uint64 { return ^(b.Own | b.Other) }

// Empties is the number of cells without a disc.
func (b Board) Empties() int { return Count(b.Empty()) }

// Pass hands the turn over.
func (b Board) Pass() Board { return Board{b.Other, b.Own} }

// After is the board after a move whose flips are known.
func (b Board) After(cell int, flips uint64) Board {
	return Board{b.Other ^ flips, b.Own | flips | 1<<(cell&(Cells-1))}
}

// Play is the board after a legal move.
func (b Board) Play(cell int) Board { return b.After(cell, b.Flips(cell)) }

// Over reports whether neither side can move.
func (b Board) Over() bool { return b.Moves() == 0 && b.Pass().Moves() == 0 }

// FinalScore is the disc difference, with the empty cells given to the winner.
// It is always even.
func (b Board) FinalScore() int {
	switch own, other := Count(b.Own), Count(b.Other); {
	case own > other:
		return Cells - 2*other
	case own < other:
		return 2*own - Cells
	default:
		return 0
	}
}

// Quadrant is the quarter of the board that holds a cell.
func Quadrant(cell int) uint64 { return tables.quadrants[cell&(Cells-1)] }

// OddQuadrants are the quarters with an odd number of empty cells. Whoever
// moves into one can expect to have its last move too.
func (b Board) OddQuadrants() (odd uint64) {
	for corner := range Each(Corners) {
		odd |= Quadrant(corner) * uint64(Count(b.Empty()&Quadrant(corner))&1)
	}
	return odd
}
