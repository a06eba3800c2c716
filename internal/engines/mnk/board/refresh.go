package board

import "math/bits"

// laneBits is room for the places within tableReach of a stone, so that one word holds all four directions.
const laneBits = 16

// laneSteps leads from a stone to the cell of each bit of such a word.
var laneSteps = func() (steps [directions * laneBits]spot) {
	for bit := range steps {
		steps[bit] = spot(strides[bit/laneBits] * (bit%laneBits - tableReach))
	}
	return steps
}()

// planAround plans the changes to the empty cells round a stone that has just come or gone.
func (b *Board) planAround(stone Stone) {
	table := b.shapes
	if table == nil {
		b.planByRule(stone.Cell)
		return
	}
	column, row := stone.Cell.Column(), stone.Cell.Row()
	nearby := [directions]stretch{
		b.lines[0][row].around(column + margin), b.lines[1][column].around(row + margin),
		b.lines[2][column-row+stride].around(column + margin), b.lines[3][column+row].around(column + margin),
	}
	var places [2]uint64
	for direction := directions - 1; direction >= 0; direction-- {
		stones := nearby[direction] >> tableReach
		codes, open := table.codes(stones), ^uint16(stones|stones>>32)
		places[X] = places[X]<<laneBits | uint64(table.affected[X][codes%codePairs][stone.Side&1]&open)
		places[O] = places[O]<<laneBits | uint64(table.affected[O][codes>>16%codePairs][stone.Side&1]&open)
	}
	b.planSide(X, stone.Cell, &nearby, places[X])
	b.planSide(O, stone.Cell, &nearby, places[O])
}

func (b *Board) planSide(side Side, stone Cell, nearby *[directions]stretch, places uint64) {
	table, threats, journal := b.shapes, b.threats[side&1], b.journal
	kept, origin, half := &table.kept[side&1], spotOf(side, stone), side&1*16
	for ; places != 0; places &= places - 1 {
		bit := uint(bits.TrailingZeros64(places)) % uint(len(laneSteps))
		shape := kept[table.codes(nearby[bit/laneBits]>>(bit%laneBits))>>half%codePairs]
		at := (origin + laneSteps[bit]) % spots
		was := b.spots[at]
		pattern := was.pattern().with(int(bit/laneBits), shape)
		journal = append(journal, change{was, newState(pattern, threats[pattern]), at})
	}
	b.journal = journal
}

// planByRule does without tables.
func (b *Board) planByRule(stone Cell) {
	for direction := range directions {
		stones, origin := b.lineOf(direction, stone)
		for open := b.around[origin] &^ (stones[X] | stones[O] | 1<<origin); open != 0; open &= open - 1 {
			place := bits.TrailingZeros64(open)
			for side := X; side <= O; side++ {
				at := spotOf(side, stone.step(direction, place-origin))
				b.plan(at, b.spots[at].pattern().with(direction, b.shapeAt(side, *stones, place)))
			}
		}
	}
}

// plan notes a spot's new pattern in the journal. Changes are planned first and
// applied afterwards, so that the processor can look them all up at once.
func (b *Board) plan(at spot, pattern Pattern) {
	b.journal = append(b.journal, change{b.spots[at%spots], newState(pattern, b.threats[at.side()][pattern]), at})
}

// apply makes the changes from a place in the journal on, which must each have a spot of their own.
func (b *Board) apply(first int) {
	for _, next := range b.journal[first:] {
		b.spots[next.at%spots] = next.now
		b.moveBetweenSets(next)
		counts := &b.counts[next.at.side()]
		counts[next.was.threat()]--
		counts[next.now.threat()]++
	}
}

// moveBetweenSets takes a cell from its old threat's set to its new one's. They may be
// the same, but a test for that is hard to predict, and would cost more than it saves.
func (b *Board) moveBetweenSets(made change) {
	sets, word, bit := &b.sets[made.at.side()], made.at.cell()/64, uint64(1)<<(made.at%64)
	sets[made.was.threat()][word] ^= bit
	sets[made.now.threat()][word] ^= bit
}

// planAnew plans a cell's patterns from the lines alone.
func (b *Board) planAnew(cell Cell) {
	for side := X; side <= O; side++ {
		var kept Pattern
		for direction, shape := range b.freshPattern(side, cell).shapes() {
			kept = kept.with(direction, b.shapeRules[side].keep(shape))
		}
		b.plan(spotOf(side, cell), kept)
	}
}
