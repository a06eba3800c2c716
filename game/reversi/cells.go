package reversi

import (
	"iter"
	"math/bits"
)

// cellSet has one bit for each cell, with a1 lowest.
type cellSet uint64

func (s cellSet) count() int { return bits.OnesCount64(uint64(s)) }

func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(uint64(rest))) {
				return
			}
		}
	}
}

// direction is one step across the board.
type direction struct {
	offset int
	// arrivals are the cells that the step can reach without leaving the board.
	arrivals cellSet
}

const (
	columnA cellSet = 0x0101010101010101
	columnH         = columnA << (side - 1)
	row1    cellSet = 0xff
	row8            = row1 << (side * (side - 1))
)

var directions = [...]direction{
	{-side - 1, ^(row8 | columnH)}, {-side, ^row8}, {-side + 1, ^(row8 | columnA)},
	{-1, ^columnH}, {1, ^columnA},
	{side - 1, ^(row1 | columnH)}, {side, ^row1}, {side + 1, ^(row1 | columnA)},
}

func (d direction) step(from cellSet) cellSet {
	return cellSet(bits.RotateLeft64(uint64(from), d.offset)) & d.arrivals
}

// flips are the other side's discs that a new disc brackets.
func flips(own, other, disc cellSet) cellSet {
	var flipped cellSet
	for _, direction := range &directions {
		var run cellSet
		next := direction.step(disc)
		for ; next&other != 0; next = direction.step(next) {
			run |= next
		}
		if next&own != 0 {
			flipped |= run
		}
	}
	return flipped
}

// moves are the empty cells where a new disc would bracket something.
func moves(own, other cellSet) cellSet {
	var beyondRuns cellSet
	for _, direction := range &directions {
		for run := direction.step(own) & other; run != 0; run &= other {
			run = direction.step(run)
			beyondRuns |= run
		}
	}
	return beyondRuns &^ (own | other)
}
