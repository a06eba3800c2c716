// Package search is the Reversi engine's search: principal variation search
// with Multi-ProbCut, which near the end of the game turns into selective
// passes and then an exact one, on one thread or several.
package search

import (
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// Value is a final score for the side to move, known or estimated.
type Value int

const (
	// Disc is one disc of the final score.
	Disc Value = pattern.Disc

	maxValue = bitboard.Cells * Disc
	infinity = maxValue + Disc
)

// Discs is the value in discs.
func (v Value) Discs() float64 { return float64(v) / float64(Disc) }

// evenBelow is the greatest possible final score that does not exceed v.
func (v Value) evenBelow() Value { return v &^ (2*Disc - 1) }

// evenAbove is the least possible final score that is not below v.
func (v Value) evenAbove() Value { return -(-v).evenBelow() }

// Depth is how thorough a search is. It counts plies, passes excepted, and is
// then less than the number of empty cells. The highest few depths instead run
// to the end of the game, each with less pruning than the one before. A result
// can therefore stand in for that of any lower depth.
type Depth int

const (
	// firstEnding is the most selective search that runs to the end.
	firstEnding Depth = bitboard.Cells
	// Exact prunes nothing that could change the result.
	Exact = firstEnding + Depth(len(endingConfidences))
)

func (d Depth) isEnding() bool { return d >= firstEnding }

// next is the depth that is left after a move.
func (d Depth) next() Depth {
	if d.isEnding() {
		return d
	}
	return d - 1
}

// Plies is how far the search looks ahead from a board with so many empty cells.
func (d Depth) Plies(empties int) int { return min(int(d), empties) }
