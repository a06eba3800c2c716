package bitboard

import "math/bits"

// innerColumns keeps a shifted run from wrapping around the board's edge.
const innerColumns = 0x7e7e7e7e7e7e7e7e

// Child is a move with what the search wants to know before it plays it.
type Child struct {
	Flips uint64
	// Replies are the opponent's moves afterwards.
	Replies uint64
	Cell    int32
	// Cost guesses how unpromising the move is: mostly, how much choice it
	// leaves the opponent.
	Cost int32
}

// Children has room for the moves of any position, reachable or not.
type Children [Cells]Child

// The parts of [Child.Cost], besides the cell's own.
const (
	// replyCost is charged for each reply, and twice for a reply in a corner.
	replyCost = 16
	// frontierCost is charged for each empty cell beside the mover's discs.
	frontierCost = 8
	// evenCost is charged for a move into a quadrant with an even number of empty cells.
	evenCost = 8
)

func plainMoves(own, other uint64) uint64 {
	inner := other & innerColumns
	return (beyondRuns(own, inner, 1) | beyondRuns(own, inner, Side-1) |
		beyondRuns(own, other, Side) | beyondRuns(own, inner, Side+1)) &^ (own | other)
}

// beyondRuns finds the cells just past runs of other that begin beside own,
// both ways along one axis.
func beyondRuns(own, other uint64, step uint) uint64 {
	step &= 15 // Tells the compiler that no shift overflows.
	up, down := other&(own<<step), other&(own>>step)
	up |= other & (up << step)
	down |= other & (down >> step)
	pairs := other & (other << step)
	for range 2 {
		up |= pairs & (up << (2 * step))
		down |= pairs >> step & (down >> (2 * step))
	}
	return up<<step | down>>step
}

func plainFlips(own, other uint64, cell int) (flips uint64) {
	for lane := range axes {
		flips |= flipsAbove(own, other, tables.above[cell][lane]) | flipsBelow(own, other, tables.below[cell][lane])
	}
	return flips
}

func flipsAbove(own, other, ray uint64) uint64 {
	stops := ray &^ other
	if nearest := stops & -stops; nearest&own != 0 {
		return (nearest - 1) & ray
	}
	return 0
}

func flipsBelow(own, other, ray uint64) uint64 {
	if stops := ray &^ other; stops&own > stops&^own {
		return ray &^ (1<<bits.Len64(stops) - 1)
	}
	return 0
}

func plainMobility(own, other uint64) (ownMoves, otherMoves int) {
	return Count(plainMoves(own, other)), Count(plainMoves(other, own))
}

func plainExpand(own, other, moves, odd uint64, children *Children) (count int) {
	for cell := range Each(moves) {
		flips := plainFlips(own, other, cell)
		next := Board{own, other}.After(cell, flips)
		replies := plainMoves(next.Own, next.Other)
		cost := replyCost*(Count(replies)+Count(replies&Corners)) + frontierCost*Count(beside(next.Other)&next.Empty()) +
			evenCost*int(^odd>>cell&1) + int(tables.cellCosts[cell])
		children[count] = Child{Flips: flips, Replies: replies, Cell: int32(cell), Cost: int32(cost)}
		count++
	}
	return count
}

// beside are the cells next to discs, leaving out sideways steps from the
// outer columns, where a disc cannot be bracketed sideways.
func beside(discs uint64) uint64 {
	inner := discs & innerColumns
	return discs<<Side | discs>>Side | inner<<1 | inner>>1 |
		inner<<(Side-1) | inner>>(Side-1) | inner<<(Side+1) | inner>>(Side+1)
}
