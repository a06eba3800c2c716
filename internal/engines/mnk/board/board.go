// Package board is the in-a-row engine's own board. For every empty cell it
// keeps what a stone of either side would make there, and it brings that up to
// date along the four lines of each move, without allocating.
//
// Weak shapes may be left out of that, as [shapeRule.weakestKept] says. A kept
// pattern is what the board stores, and a whole one is read from the lines.
package board

import "github.com/parlor-games/parlor/game/mnk"

// Board is a position that moves are made on and taken back from.
type Board struct {
	columns, rows, words int
	rule                 mnk.Rule
	shapeRules           [2]shapeRule
	shapes               *shapeTable
	threats              [2]*[patterns]Threat
	weights              *Weights
	// around holds, for each place of a line, the places that a stone there affects.
	around [64]uint64
	// inside is the cells of the board.
	inside Set
	// keys is room for sorting moves.
	keys [MaxCells]int64

	contents
	// journal holds the changes that the moves made.
	journal []change
	// played holds the stones that can be taken back, and undos what that restores for each.
	played []Stone
	undos  []undo
}

// contents is all that differs between two positions of one game.
type contents struct {
	turn    Side
	hash    uint64
	empties int
	lines   [directions][2 * stride]line
	// spots holds the kept shapes of each [spot].
	spots [spots]state
	// sets and counts sort the cells by each side's threat on them. Those of useless cells are never read.
	sets   [2][threats]Set
	counts [2][threats]int16
	empty  Set
}

// undo holds the length of the journal, and the counts, as they were before a move.
type undo struct {
	journal int
	counts  [2][threats]int16
}

// New makes an empty board for a game.
func New(rules *mnk.Rules, weights *Weights) *Board {
	size, k, rule := rules.Board(), rules.K(), rules.Rule()
	b := &Board{
		columns: size.Columns, rows: size.Rows, words: (size.Rows + 1) / 2,
		rule:       rule,
		shapeRules: [2]shapeRule{newShapeRule(k, rule, X), newShapeRule(k, rule, O)},
		shapes:     shapeTableFor(k, rule),
		threats:    [2]*[patterns]Threat{freeThreats(), freeThreats()},
		weights:    weights,
		played:     make([]Stone, 0, size.Size()),
		undos:      make([]undo, 0, size.Size()),
	}
	if rule == mnk.Renju {
		b.threats[X] = restrictedThreats()
	}
	reach := b.shapeRules[X].reach()
	b.journal = make([]change, 0, 2*size.Size()*(1+2*directions*reach))
	for place := range b.around {
		b.around[place] = (uint64(1)<<(place+reach+1) - 1) &^ (uint64(1)<<max(place-reach, 0) - 1)
	}
	b.clear()
	return b
}

// lineOf is the line through a cell in a direction, and the cell's place on it.
func (b *Board) lineOf(direction int, cell Cell) (*line, int) {
	column, row := cell.Column(), cell.Row()
	switch direction {
	case 0:
		return &b.lines[0][row], column + margin
	case 1:
		return &b.lines[1][column], row + margin
	case 2:
		return &b.lines[2][column-row+stride], column + margin
	default:
		return &b.lines[3][column+row], column + margin
	}
}

// flipStone adds or removes a stone in the lines, and nowhere else.
func (b *Board) flipStone(side Side, cell Cell) {
	column, row := cell.Column(), cell.Row()
	bit := uint64(1) << (column + margin)
	b.lines[0][row][side&1] ^= bit
	b.lines[1][column][side&1] ^= 1 << (row + margin)
	b.lines[2][column-row+stride][side&1] ^= bit
	b.lines[3][column+row][side&1] ^= bit
}

func (b *Board) shapeAt(side Side, stones line, place int) Shape {
	if b.shapes == nil {
		return b.shapeRules[side].shape(stones.seenBy(side, place))
	}
	return b.shapes.whole[side&1][b.shapes.code(side, stones.around(place)>>tableReach)]
}

// freshPattern reads a pattern from the lines, not from the cell's state.
func (b *Board) freshPattern(side Side, cell Cell) (pattern Pattern) {
	for direction := range directions {
		stones, place := b.lineOf(direction, cell)
		pattern = pattern.with(direction, b.shapeAt(side, *stones, place))
	}
	return pattern
}

// keptPattern may lack the shapes below a three.
func (b *Board) keptPattern(side Side, cell Cell) Pattern {
	return b.spots[spotOf(side, cell)].pattern()
}

// wholePatterns has every shape of a cell for each side, and none if the cell is taken.
func (b *Board) wholePatterns(cell Cell) (both [2]Pattern) {
	if b.shapeRules[X].weakestKept() == NoRoom || !b.empty.Has(cell) {
		return [2]Pattern{b.keptPattern(X, cell), b.keptPattern(O, cell)}
	}
	var x, o Pattern
	for direction := directions - 1; direction >= 0; direction-- {
		stones, place := b.lineOf(direction, cell)
		codes := b.shapes.codes(stones.around(place) >> tableReach)
		x, o = x<<shapeBits|Pattern(b.shapes.whole[X][codes%codePairs]), o<<shapeBits|Pattern(b.shapes.whole[O][codes>>16%codePairs])
	}
	return [2]Pattern{x, o}
}

// Shapes lists what a side's stone on a cell would make in each direction.
func (b *Board) Shapes(side Side, cell Cell) [4]Shape { return b.wholePatterns(cell)[side&1].shapes() }

// Play puts a stone of the side to move on an empty cell.
func (b *Board) Play(cell Cell) {
	stone := Stone{cell, b.turn}
	b.played, b.undos = append(b.played, stone), append(b.undos, undo{len(b.journal), b.counts})
	first := len(b.journal)
	b.plan(spotOf(X, cell), 0)
	b.plan(spotOf(O, cell), 0)
	b.flipStone(b.turn, cell)
	b.planAround(stone)
	b.apply(first)
	b.empty.flip(cell)
	b.empties--
	b.hash = b.HashAfter(cell)
	b.turn = b.turn.Other()
}

// Undo takes back the last stone.
func (b *Board) Undo() {
	last := len(b.played) - 1
	cell, before := b.played[last].Cell, &b.undos[last]
	for _, made := range b.journal[before.journal:] {
		b.spots[made.at%spots] = made.was
		b.moveBetweenSets(made)
	}
	b.counts = before.counts
	b.turn = b.turn.Other()
	b.hash = b.HashAfter(cell)
	b.flipStone(b.turn, cell)
	b.empty.flip(cell)
	b.empties++
	b.journal, b.played, b.undos = b.journal[:before.journal], b.played[:last], b.undos[:last]
}

// Played lists the stones played since the position was set. The next move spoils the list.
func (b *Board) Played() []Stone { return b.played }

// Pass gives the move to the other side. A second pass takes it back.
func (b *Board) Pass() {
	b.turn = b.turn.Other()
	b.hash ^= turnKey
}

// Turn is the side to move.
func (b *Board) Turn() Side { return b.turn }

// Empties is the number of empty cells.
func (b *Board) Empties() int { return b.empties }

// IsEmpty reports whether there is no stone on the board.
func (b *Board) IsEmpty() bool { return b.empties == b.columns*b.rows }

// K is the length of the line that wins.
func (b *Board) K() int { return b.shapeRules[X].k }
