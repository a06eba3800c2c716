package board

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
