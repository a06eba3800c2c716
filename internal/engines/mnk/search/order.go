package search

import (
	"math"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// nat is the surprise of a move that is less likely by a factor of e.
const nat = weights.RankScale

const (
	// killerBonus raises the rank of the move that last refuted at the same ply.
	killerBonus = 90
	// A move stays among the likely ones if its history might make up so much surprise.
	likelyMargin = nat / 2
	// farSurprise is that of a move away from all stones.
	farSurprise = 10 * nat
)

// ranked packs a move with its surprise, the negative logarithm of its odds of
// being the best. The surprise is in the high bits, so one comparison orders two.
type ranked int32

func newRanked(move board.Cell, surprise int32) ranked {
	return ranked(surprise*board.Cells + int32(move))
}

func (r ranked) move() board.Cell { return board.Cell(r & (board.Cells - 1)) }

func (r ranked) surprise() int { return int(r) / board.Cells }

// odds holds the odds of a move against the best one, by steps of its shortfall in rank.
var odds = func() (odds [128]float32) {
	for step := range odds {
		odds[step] = float32(math.Exp(-float64(step*oddsStep) / nat))
	}
	return odds
}()

const oddsStep = nat / 16

// certainRank is the logarithm of the sum of all moves' odds. A move's surprise is how far its rank lies below that.
func certainRank(ranks []int32) int32 {
	best, total := slices.Max(ranks), float32(0)
	for _, rank := range ranks {
		total += odds[min(uint32(best-rank)/oddsStep, uint32(len(odds)-1))]
	}
	return best + int32(nat*math.Log(float64(total)))
}

// rank lists a node's moves in two parts. Most are so unlikely that only a proof
// will try them, and those are spared the finer work.
func (w *worker) rank(moves []board.Cell, here *node) (likely, unlikely []ranked) {
	ranks, list := w.ranks[:len(moves)], w.stack[here.ply].list[:len(moves)]
	w.evaluator.Rank(ranks, moves)
	if index := slices.Index(moves, w.stack[here.ply].killer); index >= 0 {
		ranks[index] += killerBonus
	}
	best := slices.Max(ranks)
	floor, front, back := best-int32(here.tolerance()+likelyMargin), 0, len(moves)-1
	for index, move := range moves {
		// Writing to both ends needs no branch.
		next, isLikely := newRanked(move, best-ranks[index]), int(uint32(floor-ranks[index])>>31)
		list[front], list[back] = next, next
		front, back = front+isLikely, back-1+isLikely
	}
	likely, ranks = list[:front], ranks[:front]
	for index, next := range likely {
		ranks[index] = int32(*w.historyOf(next.move()))/historyPerRank - int32(next.surprise())
	}
	certain := certainRank(ranks)
	for index, rank := range ranks {
		likely[index] = newRanked(likely[index].move(), certain-rank)
	}
	return likely, list[front:]
}
