package board

import "github.com/parlor-games/parlor/game/mnk"

// Restricted reports whether a side has forbidden points to mind.
func (b *Board) Restricted(side Side) bool { return b.shapeRules[side&1].restricted }

// Renju reports whether the game has forbidden points.
func (b *Board) Renju() bool { return b.rule == mnk.Renju }

// Allows reports whether a side may play on an empty cell.
func (b *Board) Allows(side Side, cell Cell) bool {
	return !b.Restricted(side) || !b.forbids(cell, b.keptPattern(X, cell))
}

// looksDoubleThree reports whether two shapes are open threes. Each may yet be
// false, if the point that would make its four is forbidden.
func looksDoubleThree(pattern Pattern) bool {
	threes := 0
	for direction := range directions {
		if isOpenThree(pattern.shape(direction)) {
			threes++
		}
	}
	return threes > 1
}

func isOpenThree(shape Shape) bool { return shape == OpenThree || shape == WideThree }

func (b *Board) forbids(cell Cell, pattern Pattern) bool {
	threat := b.threats[X][pattern]
	if threat < MakesTwoThrees || threat == MakesFive || !looksDoubleThree(pattern) {
		return threat == barred
	}
	b.flipStone(X, cell)
	threes := 0
	for direction := range directions {
		if isOpenThree(pattern.shape(direction)) && b.isTrueThree(direction, cell) {
			threes++
		}
	}
	b.flipStone(X, cell)
	return threes > 1
}

// isTrueThree reports whether a legal move turns the three through a stone
// into a straight four without making five.
func (b *Board) isTrueThree(direction int, stone Cell) bool {
	stones, place := b.lineOf(direction, stone)
	before, after := runEnds(stones[X]&^stones[O], place)
	for _, end := range [...]int{before, after} {
		if stones[O]>>end&1 != 0 || b.shapeAt(X, *stones, end) != OpenFour {
			continue
		}
		cell := stone.step(direction, end-place)
		if pattern := b.freshPattern(X, cell); b.threats[X][pattern] != MakesFive && !b.forbids(cell, pattern) {
			return true
		}
	}
	return false
}

// spareCells exceeds the number of harmless points that one stone of X can make forbidden.
const spareCells = 12

// mayStalemate reports whether X could have only forbidden points left after so
// many more stones. That is a draw, even against an open four.
func (b *Board) mayStalemate(stones int) bool {
	if !b.Renju() {
		return false
	}
	harmless := b.empties
	for _, count := range b.counts[X][barred:] {
		harmless -= int(count)
	}
	return harmless < stones*spareCells
}
