package board

import "math/bits"

// AppendSet appends those cells of a set that the side to move may play on.
func (b *Board) AppendSet(moves []Cell, set *Set) []Cell {
	if !b.Restricted(b.turn) {
		for index, word := range set[:b.words] {
			moves = appendWord(moves, index, word&b.empty[index])
		}
		return moves
	}
	sets := &b.sets[X]
	for index, word := range set[:b.words] {
		word &= b.empty[index] &^ sets[barred][index]
		// Only these can hold two threes.
		for doubtful := word & (sets[MakesTwoThrees][index] | sets[MakesFourThree][index] | sets[MakesWinningFour][index]); doubtful != 0; doubtful &= doubtful - 1 {
			if !b.Allows(X, lowestCell(index, doubtful)) {
				word ^= doubtful & -doubtful
			}
		}
		moves = appendWord(moves, index, word)
	}
	return moves
}

// AppendLegal appends every legal move.
func (b *Board) AppendLegal(moves []Cell) []Cell { return b.AppendSet(moves, &b.empty) }

// AppendOthers appends the legal moves that are not among those given.
func (b *Board) AppendOthers(moves, given []Cell) []Cell {
	others := b.empty
	for _, cell := range given {
		others.flip(cell)
	}
	return b.AppendSet(moves, &others)
}

// AddThreats adds the cells where a side has at least this threat.
func (b *Board) AddThreats(set *Set, side Side, weakest Threat) {
	if weakest < MakesThree {
		b.addWeakThreats(set, side, weakest)
		return
	}
	for threat := weakest; threat <= MakesFive; threat++ {
		if b.count(side, threat) == 0 {
			continue
		}
		for index, word := range b.sets[side&1][threat][:b.words] {
			set[index] |= word
		}
	}
}

func (b *Board) addWeakThreats(set *Set, side Side, weakest Threat) {
	for index, word := range b.empty[:b.words] {
		for ; word != 0; word &= word - 1 {
			if b.threats[side][b.wholePatterns(lowestCell(index, word))[side&1]] >= weakest {
				set[index] |= word & -word
			}
		}
	}
}

// AppendThreats appends the legal moves that make at least this threat.
func (b *Board) AppendThreats(moves []Cell, weakest Threat) []Cell {
	var set Set
	b.AddThreats(&set, b.turn, weakest)
	return b.AppendSet(moves, &set)
}

// AppendFours appends the legal moves that make at least this kind of four, the strongest first.
func (b *Board) AppendFours(moves []Cell, weakest Threat) []Cell {
	for threat := MakesWinningFour; threat >= weakest; threat-- {
		if b.count(b.turn, threat) > 0 {
			moves = b.AppendSet(moves, &b.sets[b.turn&1][threat])
		}
	}
	return moves
}

// AppendBlocks appends the legal moves that may stop the opponent's five,
// which it must have. Every other move but a five loses at once.
func (b *Board) AppendBlocks(moves []Cell) []Cell {
	attacker := b.turn.Other()
	five := b.Five(attacker)
	if isCaro(b.rule) {
		blocks := b.spoilers(attacker, five, MakesFive)
		return b.AppendSet(moves, &blocks)
	}
	if b.Allows(b.turn, five) {
		moves = append(moves, five)
	}
	return moves
}

// AppendDefences appends the legal moves that meet the opponent's threat of a
// winning four: those that spoil it, and fours. Every other move loses in four
// plies. Threatened is false if there is no such threat. Neither side may have a five.
func (b *Board) AppendDefences(moves []Cell) (_ []Cell, threatened bool) {
	attacker := b.turn.Other()
	if b.count(attacker, MakesWinningFour) == 0 || (attacker == O && b.mayStalemate(1)) {
		return moves, false
	}
	defences := b.empty
	for index, word := range b.sets[attacker&1][MakesWinningFour][:b.words] {
		for ; word != 0; word &= word - 1 {
			cell := lowestCell(index, word)
			// A stone far away can turn a false three into a true one, and so forbid this point.
			if b.Restricted(attacker) && looksDoubleThree(b.keptPattern(X, cell)) {
				continue
			}
			threatened = true
			spoilers := b.spoilers(attacker, cell, MakesWinningFour)
			for index := range defences[:b.words] {
				defences[index] &= spoilers[index]
			}
		}
	}
	if !threatened {
		return moves, false
	}
	b.AddThreats(&defences, b.turn, MakesFour)
	return b.AppendSet(moves, &defences), true
}

// spoilers is the set of cells where the defender's stone takes a threat, a
// five or a winning four, away from the attacker's cell.
func (b *Board) spoilers(attacker Side, cell Cell, threat Threat) (set Set) {
	set.Add(cell)
	pattern := b.keptPattern(attacker, cell)
	for direction := range directions {
		if pattern.shape(direction) < Four {
			continue
		}
		stones, origin := b.lineOf(direction, cell)
		for open := b.around[origin] &^ (stones[X] | stones[O] | 1<<origin); open != 0; open &= open - 1 {
			blocked := *stones
			blocked[attacker.Other()] |= open & -open
			if b.threats[attacker][pattern.with(direction, b.shapeAt(attacker, blocked, origin))] < threat {
				set.Add(cell.step(direction, bits.TrailingZeros64(open)-origin))
			}
		}
	}
	return set
}

// AppendNearby appends the legal moves that are worth a look in a quiet
// position: within two cells of a stone, or making a three.
func (b *Board) AppendNearby(moves []Cell) []Cell {
	var near, threes Set
	for index := range b.words {
		near[index] = b.inside[index] &^ b.empty[index]
	}
	near.grow(b.words)
	near.grow(b.words)
	// A three has two gaps, so no stone of it is more than three cells from the next.
	rim := near
	rim.grow(b.words)
	b.AddThreats(&threes, b.turn, MakesThree)
	for index := range b.words {
		near[index] |= rim[index] & threes[index]
	}
	if b.IsEmpty() {
		near.Add(At(b.columns/2, b.rows/2))
	}
	return b.AppendSet(moves, &near)
}
