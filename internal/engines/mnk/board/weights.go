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
	for index, word := range b.empty[:b.words] {
		for ; word != 0; word &= word - 1 {
			both := b.wholePatterns(lowestCell(index, word))
			total += int(stakes[both[mover]].moving) - int(stakes[both[waiter]].waiting)
		}
	}
	for threat := MakesTwoThrees; threat < MakesFive; threat++ {
		total += int(min(b.count(mover, threat), 1)*b.weights.Threats[threat].Moving) -
			int(min(b.count(waiter, threat), 1)*b.weights.Threats[threat].Waiting)
	}
	return total / Grain
}

// EstimateAfter is the value for the opponent, once the side to move has played on a cell.
func (b *Board) EstimateAfter(cell Cell) int {
	b.Play(cell)
	defer b.Undo()
	return b.Estimate()
}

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

// Shapes lists what a side's stone on a cell would make in each direction.
func (b *Board) Shapes(side Side, cell Cell) [4]Shape { return b.wholePatterns(cell)[side&1].shapes() }

// SortByPromise puts the most promising moves first.
func (b *Board) SortByPromise(moves []Cell) {
	if len(moves) < 2 {
		return
	}
	// A key is the lack of promise, the place in the list and the move.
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
