package pattern

import "github.com/parlor-games/parlor/internal/engines/reversi/bitboard"

// maxEstimate keeps a guess below a proved wipe-out.
const maxEstimate = (bitboard.Cells - 1) * Disc

// Evaluator estimates final scores for the side to move, in 1/[Disc] of a disc.
// Threads may share one.
type Evaluator struct {
	layout *layout
	rows   *rows
	common *Common
}

type rows = [Patterns * rowBytes]byte

// NewEvaluator shares the network's memory.
func NewEvaluator(network *Network) *Evaluator {
	return &Evaluator{sharedLayout(), (*rows)(network.Rows), &network.Common}
}

// Advance finds the features after a move from those before it.
func (e *Evaluator) Advance(after, before *Features, cell int, flips uint64) {
	fastAdvance(e.layout, after, before, cell&(bitboard.Cells-1), flips)
}

// Evaluate is the estimate for a board with these features, or the final score
// if the game is over.
func (e *Evaluator) Evaluate(features *Features, board bitboard.Board) int {
	own, other := board.Mobility()
	if own+other == 0 {
		return board.FinalScore() * Disc
	}
	head, mobility := &e.common.Heads[board.Empties()], &e.common.Mobility
	sum := fastSum(e.layout, features, e.rows, head, &mobility[0][min(own, MaxMobility)], &mobility[1][min(other, MaxMobility)])
	return min(max((sum+int(head.Offset))>>HeadShift, -maxEstimate), maxEstimate)
}
