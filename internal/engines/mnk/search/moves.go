package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// With fewer empty cells than crowdedEmpties, the board may show a draw that the estimate does not.
const crowdedEmpties = 20

// tryMoves searches a node's moves. While every move so far loses it skips
// none, and goes on to the far cells, so that a loss is a proof.
func (w *worker) tryMoves(here *node, moves []board.Cell) entry {
	result := entry{move: here.remembered, value: lossIn(here.ply + 4), bound: atMost, depth: here.depth}
	p, tried := picker{moves: moves}, w.stack[here.ply].tried[:0]
	for !w.stopped {
		proving := result.value.isLoss()
		next, found := w.pick(&p, here, proving)
		if !found || (!proving && next.surprise() > here.tolerance()) {
			break
		}
		value := w.tryMove(here, next, len(tried) == 0, proving)
		result.value, tried = max(result.value, value), append(tried, next.move())
		if value <= here.alpha {
			continue
		}
		result.move = next.move()
		if here.principal {
			w.extendLine(result.move, here.ply)
		}
		if value >= here.beta {
			result.bound = atLeast
			w.learn(tried, here.depth, here.ply)
			break
		}
		here.alpha, result.bound = value, atLeast|atMost
	}
	return result
}

// tryMove searches a move: first reduced and with a closed window, then deeper
// for as long as it looks better than the best so far.
func (w *worker) tryMove(here *node, next ranked, isFirst, proving bool) Value {
	threat := w.board.Threat(w.board.Turn(), next.move())
	alpha, depth, ply := here.alpha, here.depth-here.cost(threat), here.ply+1
	reduction := 0
	if !isFirst {
		reduction = here.reduction(next.surprise())
	}
	if threat < board.MakesFour && !isLeaf(depth-reduction, threat >= board.MakesOpenThree) {
		w.table.Prefetch(w.board.HashAfter(next.move()) ^ w.salt)
	}
	if !proving {
		if value, refuted := w.refuteUnplayed(next.move(), threat, alpha, depth-reduction, ply); refuted {
			w.countNode()
			return value
		}
	}
	w.play(next.move(), here.ply)
	value := alpha + 1
	if reduction > 0 {
		value = -w.search(-alpha-1, -alpha, depth-reduction, ply)
	}
	if value > alpha && min(reduction, depth) > halvedReduction {
		value = -w.search(-alpha-1, -alpha, depth-reduction/2, ply)
	}
	if value > alpha && (!isFirst || !here.principal) {
		value = -w.search(-alpha-1, -alpha, depth, ply)
	}
	if value > alpha && here.principal {
		value = -w.search(-here.beta, -alpha, depth, ply)
	}
	w.board.Undo()
	return value
}

// refuteUnplayed refutes a move without playing it on the board, where the search
// after it would end at once on the table or the estimate. Most moves end so.
func (w *worker) refuteUnplayed(move board.Cell, threat board.Threat, alpha Value, depth, ply int) (_ Value, refuted bool) {
	if threat >= board.MakesFour || alpha.isProved() || w.board.Empties() < crowdedEmpties {
		return draw, false
	}
	threatens := threat >= board.MakesOpenThree
	estimate := w.estimateAfter(move)
	if isLeaf(depth, threatens) {
		return -estimate, -estimate <= alpha
	}
	depth = max(depth, 0)
	known := w.recall(w.board.HashAfter(move), ply)
	if known.settles(-alpha, depth) {
		return -known.value, -known.value <= alpha
	}
	estimate = known.refine(estimate)
	return -estimate, depth <= futilityDepth && estimate-futility(depth, threatens) >= -alpha
}
