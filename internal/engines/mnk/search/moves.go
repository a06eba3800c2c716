package search

import (
	"slices"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// picker hands out a node's moves, likeliest first, and ranks them only when it must.
type picker struct {
	moves []board.Cell
	// list holds the moves handed out, and then those that are ranked and waiting.
	list   []ranked
	picked int
	// ranked and widened tell that the moves, and then the far cells, have been listed.
	ranked, widened bool
}

// pick is false when no move is left. Only a proof needs the far cells.
func (w *worker) pick(p *picker, here *node, proving bool) (_ ranked, found bool) {
	// The table's move mostly settles a node, and then the others need no ranks.
	if p.picked == 0 && slices.Contains(p.moves, here.remembered) {
		p.list = append(p.list, newRanked(here.remembered, 0))
	}
	if p.picked == len(p.list) && !p.ranked {
		p.list, p.ranked = w.rank(p.list, p.moves, here.remembered, w.stack[here.ply].killer), true
	}
	if p.picked == len(p.list) && !p.widened && proving && !here.threatened {
		for _, move := range w.board.AppendOthers(p.moves[len(p.moves):], p.moves) {
			p.list = append(p.list, newRanked(move, farSurprise))
		}
		p.widened = true
	}
	if p.picked == len(p.list) {
		return 0, false
	}
	p.picked++
	return pickBest(p.list[p.picked-1:]), true
}

// tryMoves searches a node's moves. While every move so far loses it skips
// none, and goes on to the far cells, so that a loss is a proof.
func (w *worker) tryMoves(here *node, moves []board.Cell) entry {
	result := entry{move: here.remembered, value: lossIn(here.ply + 4), bound: atMost, depth: here.depth}
	p := picker{moves: moves, list: w.stack[here.ply].list[:0]}
	for !w.stopped {
		next, found := w.pick(&p, here, result.value.isLoss())
		if !found || (!result.value.isLoss() && isPastHope(next.surprise(), here.depth)) {
			break
		}
		value := w.tryMove(here, next, p.picked == 1)
		result.value = max(result.value, value)
		if value <= here.alpha {
			continue
		}
		result.move = next.move()
		if here.principal {
			w.extendLine(result.move, here.ply)
		}
		if value >= here.beta {
			result.bound = atLeast
			w.learn(p.list[:p.picked], here.depth, here.ply)
			break
		}
		here.alpha, result.bound = value, atLeast|atMost
	}
	return result
}

// tryMove searches a move: first reduced and with a closed window, then in
// full only if it looks better than the best so far.
func (w *worker) tryMove(here *node, next ranked, isFirst bool) Value {
	threat := w.board.Threat(w.board.Turn(), next.move())
	alpha, depth, ply := here.alpha, here.depth-here.cost(threat), here.ply+1
	w.play(next.move(), here.ply)
	value := alpha + 1
	if reduction := here.reduction(next.surprise()); reduction > 0 && !isFirst {
		value = -w.search(-alpha-1, -alpha, depth-reduction, ply)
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
