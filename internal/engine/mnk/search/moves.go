package search

import (
	"math/bits"

	"github.com/parlor-games/parlor/internal/engine/mnk/board"
)

// A move's shortfall is how far it ranks below the most promising one.
const (
	// Beyond freeShortfall, each shortfallPerDepth costs a quarter of a ply.
	freeShortfall     = 50
	shortfallPerDepth = 50
	// A move is dropped at mostShortfall, and a little more for each quarter of a ply.
	mostShortfall    = 350
	patiencePerDepth = 12
)

// tryMoves searches a node's moves, best first. While every move so far loses
// it skips none, and goes on to the far cells, so that a loss is a proof.
func (w *worker) tryMoves(here *node, moves []board.Cell) entry {
	result := entry{move: here.remembered, value: lossIn(here.ply + 4), bound: atMost, depth: here.depth}
	list := w.rank(w.stack[here.ply].list[:0], moves, here.remembered, here.ply)
	complete := here.threatened
	for tried := 0; !w.stopped; tried++ {
		if tried == len(list) && !complete && result.value.isLoss() {
			list, complete = w.rank(list, w.board.AppendOthers(moves[len(moves):], moves), board.NoCell, here.ply), true
		}
		if tried == len(list) {
			break
		}
		move := pickBest(list[tried:])
		if promise := w.board.Promise(move); tried == 0 || promise > here.promise {
			here.promise = promise
		}
		if !result.value.isLoss() && here.isPastHope(tried, list[tried].rank()) {
			break
		}
		value := w.tryMove(here, move, tried)
		result.value = max(result.value, value)
		if value <= here.alpha {
			continue
		}
		result.move = move
		if here.principal {
			w.extendLine(move, here.ply)
		}
		if value >= here.beta {
			result.bound = atLeast
			w.learn(list[:tried+1], here.depth, here.ply)
			break
		}
		here.alpha, result.bound = value, atLeast|atMost
	}
	return result
}

// isPastHope reports whether a move comes too late, or ranks too low, to be
// worth a search of this depth.
func (n *node) isPastHope(tried, rank int) bool {
	return tried >= 3+n.depth/2+n.depth*n.depth/(8*onePly) || n.promise-rank > mostShortfall+patiencePerDepth*n.depth
}

// tryMove searches a move: first reduced and with a closed window, then in
// full only if it looks better than the best so far.
func (w *worker) tryMove(here *node, move board.Cell, tried int) Value {
	threat := w.board.Threat(w.board.Turn(), move)
	depth, reduction := here.depth-onePly, w.reduction(here, move, tried)
	if here.threatened && threat < board.MakesFour {
		depth = here.depth - defenceCost
	}
	alpha, ply := here.alpha, here.ply+1
	w.play(move, here.ply)
	value := alpha + 1
	if reduction > 0 {
		value = -w.search(-alpha-1, -alpha, depth-reduction, ply)
	}
	if value > alpha && (tried > 0 || !here.principal) {
		value = -w.search(-alpha-1, -alpha, depth, ply)
	}
	if value > alpha && here.principal {
		value = -w.search(-here.beta, -alpha, depth, ply)
	}
	w.board.Undo()
	return value
}

// reduction is the depth that a late move is spared at first.
func (w *worker) reduction(here *node, move board.Cell, tried int) int {
	if tried == 0 || here.depth < 2*onePly {
		return 0
	}
	reduction := bits.Len(uint(tried)) * bits.Len(uint(here.depth/onePly)) * onePly / 6
	switch threat := w.board.Threat(w.board.Turn(), move); {
	// A four that leads nowhere only puts off what is coming.
	case threat == board.MakesFour:
		reduction += onePly
	case threat >= board.MakesOpenThree || here.threatened:
		reduction /= 2
	}
	reduction += max(here.promise-w.rankOf(move)-freeShortfall, 0) / shortfallPerDepth
	if here.principal {
		reduction -= onePly / 2
	}
	return reduction
}
