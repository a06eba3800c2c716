package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

const (
	// A side this far ahead, and so much more for each ply of depth, is taken to
	// stay ahead. It needs a greater lead against an open three.
	futilityMargin, threatenedMargin, futilityPerPly = 20, 200, 60
	futilityDepth                                    = 7 * onePly
	// A side this far behind is taken to need a win by fours.
	razorMargin, razorPerPly = 40, 130
	razorDepth               = 4 * onePly

	passMargin    = 40
	passDepth     = 4 * onePly
	passReduction = 3 * onePly
)

// node is one call of the search.
type node struct {
	alpha, beta Value
	depth, ply  int
	// principal is set where the window is open.
	principal bool
	// threatened is set where the opponent is about to make a winning four.
	threatened bool
	remembered board.Cell
}

// search is principal variation search, failing soft. A win above alpha and a
// loss below beta are proved.
func (w *worker) search(alpha, beta Value, depth, ply int) Value {
	b := w.board
	w.stack[ply].line = w.stack[ply].line[:0]
	if value, settled := w.atSight(ply); settled {
		return value
	}
	if b.HasFive(b.Turn().Other()) {
		return w.block(alpha, beta, depth, ply)
	}
	if depth <= 0 && (depth <= -threeExtension || !b.HasExactly(b.Turn().Other(), board.MakesWinningFour)) {
		return w.leaf(beta, ply)
	}
	// Nothing here wins or loses sooner than a winning four would have.
	if soonest := winIn(ply + 3); soonest <= alpha {
		return soonest
	}
	if soonest := lossIn(ply + 4); soonest >= beta {
		return soonest
	}
	depth = max(depth, 0)
	known := w.recall(ply)
	here := node{alpha: alpha, beta: beta, depth: depth, ply: ply, principal: beta-alpha > 1, remembered: known.move}
	if !here.principal && known.settles(beta, depth) {
		return known.value
	}
	if known.bound == 0 {
		if plies := w.winByFours(board.NoCell, min(w.fours, (maxPlies-ply)/2), ply); plies > 0 && winIn(ply+plies) >= beta {
			return winIn(ply + plies)
		}
	}
	var moves []board.Cell
	moves, here.threatened = b.AppendDefences(w.stack[ply].moves[:0])
	if !here.principal && !beta.isProved() {
		if value, pruned := w.prune(&here, known.refine(w.estimate())); pruned {
			return value
		}
	}
	if !here.threatened {
		moves = b.AppendNearby(moves[:0])
	}
	// Without a move from the table the order is poor, so a shallow search finds one first.
	if known.move == board.NoCell && depth >= 4*onePly {
		here.depth -= onePly
	}
	result := w.tryMoves(&here, moves)
	if !w.stopped {
		w.remember(result, ply)
	}
	return result.value
}

// atSight settles what the board's threats show without a move being made.
func (w *worker) atSight(ply int) (_ Value, settled bool) {
	b := w.board
	mover := b.Turn()
	switch {
	case b.HasFive(mover):
		return winIn(ply + 1), true
	case !b.CanMove() || (!b.HasRoom(board.X) && !b.HasRoom(board.O)):
		return draw, true
	case !b.HasFive(mover.Other()) && b.WinningFour(mover) != board.NoCell:
		return winIn(ply + 3), true
	case b.WinsByThrees(mover):
		return winIn(ply + 5), true
	case ply >= maxPlies:
		return w.estimate(), true
	}
	return draw, false
}

// block answers a four. That is forced, so it costs no depth.
func (w *worker) block(alpha, beta Value, depth, ply int) Value {
	best := lossIn(ply + 2)
	for _, move := range w.board.AppendBlocks(w.stack[ply].moves[:0]) {
		w.play(move, ply)
		value := -w.search(-beta, -max(alpha, best), depth, ply+1)
		w.board.Undo()
		if value > best {
			best = value
			w.extendLine(move, ply)
		}
		if best >= beta {
			break
		}
	}
	return best
}

// prune ends a node whose estimate lies far outside the window.
func (w *worker) prune(here *node, estimate Value) (_ Value, pruned bool) {
	depth := Value(here.depth)
	if here.depth <= razorDepth && estimate+razorMargin+razorPerPly*depth/onePly <= here.alpha {
		return estimate, true
	}
	margin := Value(futilityMargin)
	if here.threatened {
		margin = threatenedMargin
	}
	if here.depth <= futilityDepth && estimate-margin-futilityPerPly*depth/onePly >= here.beta {
		return estimate, true
	}
	// A side that is still ahead after passing will hardly fall behind by moving.
	if here.depth >= passDepth && !here.threatened && estimate-passMargin >= here.beta && w.stack[here.ply-1].move != board.NoCell {
		w.stack[here.ply].move = board.NoCell
		w.board.Pass()
		value := -w.search(-here.beta, -here.alpha, here.depth-passReduction-here.depth/4, here.ply+1)
		w.board.Pass()
		return min(value, maxEstimate), value >= here.beta
	}
	return draw, false
}
