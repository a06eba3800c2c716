package board

import "slices"

// Grain is the number of units of worth in one unit of an estimate. Hundreds of
// cells are summed, so each needs finer steps than the sum.
const Grain = 8

// Worth is what something on the board means to the side that owns it.
type Worth struct {
	// Moving and Waiting count towards the owner's estimate, when it is to move
	// and when the opponent is.
	Moving, Waiting int16
	// Attack and Defence rank a cell as a move for the owner and for the opponent.
	Attack, Defence int16
}

// Weights are all that a board knows of evaluation, for one side.
type Weights struct {
	patterns *[patterns]Worth
	// Threats holds the worth of having any cell at all with a threat, from
	// MakesOpenThree up.
	Threats [MakesFive]Worth
	// Tempo is the worth of having the move.
	Tempo int16
}

// NewWeights tabulates the worth of an empty cell by its four shapes, which come
// strongest first. A cell without room in any direction must be worth nothing.
func NewWeights(worth func(shapes [4]Shape) Worth) *Weights {
	return &Weights{patterns: tabulate(worth)}
}

// Estimate is the value of the position for the side to move.
func (b *Board) Estimate() int {
	mover, waiter := b.turn&1, b.turn.Other()&1
	total := int(b.sums[mover].moving-b.sums[waiter].waiting) + int(b.weights[mover].Tempo)
	for threat := MakesOpenThree; threat < MakesFive; threat++ {
		total += int(min(b.counts[mover][threat], 1)*b.weights[mover].Threats[threat].Moving) -
			int(min(b.counts[waiter][threat], 1)*b.weights[waiter].Threats[threat].Waiting)
	}
	return total / Grain
}

func (b *Board) worth(side Side, cell Cell) *Worth {
	return &b.weights[side&1].patterns[b.cells[cell%Cells].patterns[side&1]]
}

// Attack ranks a cell by what it builds for the side to move.
func (b *Board) Attack(cell Cell) int { return int(b.worth(b.turn, cell).Attack) }

// Promise ranks a cell as a move: by what it builds, and what it takes away.
func (b *Board) Promise(cell Cell) int {
	return b.Attack(cell) + int(b.worth(b.turn.Other(), cell).Defence)
}

// Shapes lists what a side's stone on a cell would make in each direction.
func (b *Board) Shapes(side Side, cell Cell) (shapes [4]Shape) {
	for direction := range shapes {
		shapes[direction] = b.cells[cell].patterns[side].shape(direction)
	}
	return shapes
}

// SortByPromise puts the most promising moves first.
func (b *Board) SortByPromise(moves []Cell) {
	slices.SortStableFunc(moves, func(first, second Cell) int { return b.Promise(second) - b.Promise(first) })
}

// PromoteBest swaps the most promising move to the front.
func (b *Board) PromoteBest(moves []Cell) {
	best, most := 0, b.Promise(moves[0])
	for index := 1; index < len(moves); index++ {
		if promise := b.Promise(moves[index]); promise > most {
			best, most = index, promise
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}
