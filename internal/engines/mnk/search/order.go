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
	killerBonus = 90
	// History runs to maxHistory either way, and counts for a share of that.
	maxHistory, historyShare = 1 << 12, 32
	// farSurprise is that of a move away from all stones.
	farSurprise = 10 * nat
)

// ranked is a move under its surprise, the negative logarithm of its odds of
// being the best, so that one comparison orders two.
type ranked int32

func newRanked(move board.Cell, surprise int32) ranked {
	return ranked(surprise*board.Cells + int32(move))
}

func (r ranked) move() board.Cell { return board.Cell(r & (board.Cells - 1)) }

func (r ranked) surprise() int { return int(r) / board.Cells }

func (w *worker) historyOf(move board.Cell) *int16 {
	side, kind := w.board.Turn(), 0
	if w.board.Threat(side, move) >= board.MakesOpenThree {
		kind = 1
	}
	return &w.history[side&1][kind][move%board.Cells]
}

// odds holds the odds of a move against the best one, by steps of its shortfall in rank.
var odds = func() (odds [128]float32) {
	for step := range odds {
		odds[step] = float32(math.Exp(-float64(step*oddsStep) / nat))
	}
	return odds
}()

const oddsStep = nat / 16

// certainty is the rank that a move would need to be surely the best of these.
func certainty(ranks []int32) int32 {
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
	floor, front, back := best-int32(here.tolerance()+nat/2), 0, len(moves)-1
	for index, move := range moves {
		// Writing to both ends needs no branch.
		next, isLikely := newRanked(move, best-ranks[index]), int(uint32(floor-ranks[index])>>31)
		list[front], list[back] = next, next
		front, back = front+isLikely, back-1+isLikely
	}
	likely, ranks = list[:front], ranks[:front]
	for index, next := range likely {
		ranks[index] = int32(*w.historyOf(next.move()))/historyShare - int32(next.surprise())
	}
	certain := certainty(ranks)
	for index, rank := range ranks {
		likely[index] = newRanked(likely[index].move(), certain-rank)
	}
	return likely, list[front:]
}

// pickBest swaps the likeliest move to the front and returns it. Most nodes try only a few.
func pickBest(list []ranked) ranked {
	best, lowest := 0, list[0]
	for index, next := range list {
		if next < lowest {
			best, lowest = index, next
		}
	}
	list[0], list[best] = lowest, list[0]
	return lowest
}

// learn rewards the last of the moves tried, which refuted, at the cost of the others.
func (w *worker) learn(tried []board.Cell, depth, ply int) {
	best := tried[len(tried)-1]
	w.stack[ply].killer = best
	bonus := min(depth*depth/onePly+depth, maxHistory/4)
	nudge(w.historyOf(best), bonus)
	for _, failed := range tried[:len(tried)-1] {
		nudge(w.historyOf(failed), -bonus)
	}
}

// nudge moves a score less the nearer it is to its limit.
func nudge(score *int16, bonus int) {
	*score += int16(bonus - int(*score)*max(bonus, -bonus)/maxHistory)
}
