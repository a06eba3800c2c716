package board

import "slices"

// Attack ranks a cell by what it builds for the side to move.
func (b *Board) Attack(cell Cell) int {
	return int(b.weights.ranks[b.wholePatterns(cell)[b.turn&1]].attack)
}

// Promise ranks a cell as a move: by what it builds, and what it takes away.
func (b *Board) Promise(cell Cell) int {
	both := b.wholePatterns(cell)
	return b.promiseOf(both[b.turn&1], both[b.turn.Other()&1])
}

// roughPromise is much quicker, as it goes by the kept shapes alone.
func (b *Board) roughPromise(cell Cell) int {
	return b.promiseOf(b.keptPattern(b.turn, cell), b.keptPattern(b.turn.Other(), cell))
}

func (b *Board) promiseOf(own, theirs Pattern) int {
	return int(b.weights.ranks[own].attack) + int(b.weights.ranks[theirs].defence)
}

// SortByPromise puts the most promising moves first.
func (b *Board) SortByPromise(moves []Cell) {
	if len(moves) < 2 {
		return
	}
	// A key packs the negated promise, the place in the list and the move, so that a plain sort is stable.
	keys := b.keys[:len(moves)]
	for index, move := range moves {
		keys[index] = int64(-b.Promise(move))<<32 | int64(index)<<16 | int64(move)
	}
	slices.Sort(keys)
	for index, key := range keys {
		moves[index] = Cell(key)
	}
}

// PromoteBest swaps the move of most rough promise to the front.
func (b *Board) PromoteBest(moves []Cell) {
	best, bestPromise := 0, b.roughPromise(moves[0])
	for index := 1; index < len(moves); index++ {
		if promise := b.roughPromise(moves[index]); promise > bestPromise {
			best, bestPromise = index, promise
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

// Rank gives each move its promise.
func (b *Board) Rank(ranks []int32, moves []Cell) {
	for index, move := range moves {
		ranks[index] = int32(b.Promise(move))
	}
}
