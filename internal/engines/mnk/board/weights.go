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

// Weights are all that a board knows of evaluation.
type Weights struct {
	stakes *[patterns]stakes
	ranks  *[patterns]ranks
	// Threats holds the worth of having any cell at all with a threat, from
	// MakesTwoThrees up.
	Threats [MakesFive]Worth
	// Tempo is the worth of having the move.
	Tempo int16
}

// NewWeights tabulates the worth of an empty cell by its four shapes, which come
// strongest first. A cell without room in any direction must be worth nothing.
func NewWeights(worth func(shapes [4]Shape) Worth) *Weights {
	weights := &Weights{stakes: new([patterns]stakes), ranks: new([patterns]ranks)}
	for shapes := range combinations {
		found := worth(shapes)
		fillOrders(weights.stakes, shapes, stakes{found.Moving, found.Waiting})
		fillOrders(weights.ranks, shapes, ranks{found.Attack, found.Defence})
	}
	return weights
}

type stakes struct{ moving, waiting int16 }

type ranks struct{ attack, defence int16 }

// Estimate is the value of the position for the side to move.
func (b *Board) Estimate() int {
	mover, waiter := b.turn&1, b.turn.Other()&1
	total, stakes := int(b.weights.Tempo), b.weights.stakes
	for row := range b.rows {
		for _, cell := range b.cells[row*stride:][:b.columns] {
			total += int(stakes[cell.pattern(mover)].moving) - int(stakes[cell.pattern(waiter)].waiting)
		}
	}
	for threat := MakesTwoThrees; threat < MakesFive; threat++ {
		total += int(min(b.count(mover, threat), 1)*b.weights.Threats[threat].Moving) -
			int(min(b.count(waiter, threat), 1)*b.weights.Threats[threat].Waiting)
	}
	return total / Grain
}

func (b *Board) ranks(side Side, cell Cell) ranks {
	return b.weights.ranks[b.cells[cell%Cells].pattern(side)]
}

// Attack ranks a cell by what it builds for the side to move.
func (b *Board) Attack(cell Cell) int { return int(b.ranks(b.turn, cell).attack) }

// Promise ranks a cell as a move: by what it builds, and what it takes away.
func (b *Board) Promise(cell Cell) int {
	return b.Attack(cell) + int(b.ranks(b.turn.Other(), cell).defence)
}

// Shapes lists what a side's stone on a cell would make in each direction.
func (b *Board) Shapes(side Side, cell Cell) (shapes [4]Shape) {
	for direction := range shapes {
		shapes[direction] = b.cells[cell].pattern(side).shape(direction)
	}
	return shapes
}

// SortByPromise puts the most promising moves first.
func (b *Board) SortByPromise(moves []Cell) {
	slices.SortStableFunc(moves, func(first, second Cell) int { return b.Promise(second) - b.Promise(first) })
}

// PromoteBest swaps the most promising move to the front.
func (b *Board) PromoteBest(moves []Cell) {
	best, bestPromise := 0, b.Promise(moves[0])
	for index := 1; index < len(moves); index++ {
		if promise := b.Promise(moves[index]); promise > bestPromise {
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
