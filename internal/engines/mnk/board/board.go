// Package board is the in-a-row engine's own board. For every empty cell it
// keeps what a stone of either side would make there, and it brings that up to
// date along the four lines of each move, without allocating.
package board

import (
	"math/bits"

	"github.com/parlor-games/parlor/game/mnk"
)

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

	contents
	// journal holds the states that the moves replaced.
	journal []state
	// played holds the stones that can be taken back, and marks the length of the journal before each.
	played []Stone
	marks  []int
}

// contents is all that differs between two positions of one game.
type contents struct {
	turn    Side
	hash    uint64
	empties int
	lines   [directions][2 * stride]line
	cells   [Cells]state
	// sets and counts sort the cells by each side's rare threat on them.
	sets   [2][rare]Set
	counts [2][rare]int16
	empty  Set
}

// state is a cell in one word, so that it is saved and restored in one move:
// each side's pattern, each side's threat, and the cell itself.
type state uint64

const (
	threatShift = 32
	cellShift   = 48
	rareThreats = (rare | rare<<8) << threatShift
)

func newState(cell Cell, x, o Pattern, threatX, threatO Threat) state {
	return state(x) | state(o)<<16 | state(threatX)<<threatShift | state(threatO)<<(threatShift+8) | state(cell)<<cellShift
}

func (s state) pattern(side Side) Pattern { return Pattern(s >> (side & 1 * 16)) }

func (s state) threat(side Side) Threat { return Threat(s >> (threatShift + side&1*8)) }

func (s state) cell() Cell { return Cell(s>>cellShift) % Cells }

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
		marks:      make([]int, 0, size.Size()),
	}
	if rule == mnk.Renju {
		b.threats[X] = restrictedThreats()
	}
	reach := b.shapeRules[X].reach()
	b.journal = make([]state, 0, size.Size()*(1+2*directions*reach))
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
	x, o := b.shapes.lookUp(stones[X]>>(place-tableReach), stones[O]>>(place-tableReach))
	return [2]Shape{x, o}[side&1]
}

// freshPattern reads a pattern from the lines, not from the cell's state.
func (b *Board) freshPattern(side Side, cell Cell) (pattern Pattern) {
	for direction := range directions {
		stones, place := b.lineOf(direction, cell)
		pattern = pattern.with(direction, b.shapeAt(side, *stones, place))
	}
	return pattern
}

// Play puts a stone of the side to move on an empty cell.
func (b *Board) Play(cell Cell) {
	b.played, b.marks = append(b.played, Stone{cell, b.turn}), append(b.marks, len(b.journal))
	b.journal = append(b.journal, b.cells[cell])
	b.repattern(cell, 0, 0)
	b.flipStone(b.turn, cell)
	for direction := range directions {
		b.refresh(direction, cell)
	}
	b.empty.flip(cell)
	b.empties--
	b.hash = b.HashAfter(cell)
	b.turn = b.turn.Other()
}

// refresh renews the empty cells along one line through a cell that changed.
func (b *Board) refresh(direction int, stone Cell) {
	through, origin := b.lineOf(direction, stone)
	stones, first := *through, stone.step(direction, -origin)
	for open := b.around[origin&63] &^ (stones[X] | stones[O]); open != 0; open &= open - 1 {
		place := bits.TrailingZeros64(open)
		var x, o Shape
		if shift := (place - tableReach) & 63; b.shapes != nil {
			x, o = b.shapes.lookUp(stones[X]>>shift, stones[O]>>shift)
		} else {
			x, o = b.shapeAt(X, stones, place), b.shapeAt(O, stones, place)
		}
		cell := first.step(direction, place)
		was := b.cells[cell]
		b.journal = append(b.journal, was)
		b.repattern(cell, was.pattern(X).with(direction, x), was.pattern(O).with(direction, o))
	}
}

// repattern gives a cell new patterns, with all that follows from them.
func (b *Board) repattern(cell Cell, x, o Pattern) {
	was, now := b.cells[cell%Cells], newState(cell, x, o, b.threats[X][x], b.threats[O][o])
	b.cells[cell%Cells] = now
	if (was|now)&rareThreats != 0 {
		b.refile(cell, was, now)
	}
}

// refile moves a cell between the sets of the rare threats.
func (b *Board) refile(cell Cell, was, now state) {
	for side := X; side <= O; side++ {
		if threat := was.threat(side); threat >= rare {
			b.sets[side][threat%rare].flip(cell)
			b.counts[side][threat%rare]--
		}
		if threat := now.threat(side); threat >= rare {
			b.sets[side][threat%rare].flip(cell)
			b.counts[side][threat%rare]++
		}
	}
}

// Undo takes back the last stone.
func (b *Board) Undo() {
	last := len(b.played) - 1
	cell, mark := b.played[last].Cell, b.marks[last]
	for _, was := range b.journal[mark:] {
		now := b.cells[was.cell()]
		b.cells[was.cell()] = was
		if (was|now)&rareThreats != 0 {
			b.refile(was.cell(), now, was)
		}
	}
	b.turn = b.turn.Other()
	b.hash = b.HashAfter(cell)
	b.flipStone(b.turn, cell)
	b.empty.flip(cell)
	b.empties++
	b.journal, b.played, b.marks = b.journal[:mark], b.played[:last], b.marks[:last]
}

// Played lists the stones played since the position was set. The next move spoils the list.
func (b *Board) Played() []Stone { return b.played }

// Pass gives the move to the other side. A second pass takes it back.
func (b *Board) Pass() {
	b.turn = b.turn.Other()
	b.hash ^= turnKey
}

const turnKey = 0x9e3779b97f4a7c15

// Key scatters a small number over 64 bits, by the finaliser of SplitMix64.
func Key(number uint64) uint64 {
	number = (number + 2) * turnKey
	number = (number ^ number>>30) * 0xbf58476d1ce4e5b9
	number = (number ^ number>>27) * 0x94d049bb133111eb
	return number ^ number>>31
}

func stoneKey(side Side, cell Cell) uint64 { return Key(uint64(cell)<<1 | uint64(side)) }

// Hash identifies the stones and the side to move.
func (b *Board) Hash() uint64 { return b.hash }

// HashAfter is the hash once the side to move has played on a cell.
func (b *Board) HashAfter(cell Cell) uint64 {
	return b.hash ^ turnKey ^ stoneKey(b.turn, cell)
}

// Turn is the side to move.
func (b *Board) Turn() Side { return b.turn }

// Empties is the number of empty cells.
func (b *Board) Empties() int { return b.empties }

// IsEmpty reports whether there is no stone on the board.
func (b *Board) IsEmpty() bool { return b.empties == b.columns*b.rows }

// K is the length of the line that wins.
func (b *Board) K() int { return b.shapeRules[X].k }
