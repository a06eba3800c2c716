package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// node is one call of the search.
type node struct {
	alpha, beta Value
	depth, ply  int
	// principal is set where the window is open.
	principal bool
	// threatened is set where the opponent is about to make a winning four.
	threatened bool
	// remembered is the table's move.
	remembered board.Cell
	// shortfall is how far the estimate lies below alpha, where the window is closed.
	shortfall int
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
	threatened := b.HasExactly(b.Turn().Other(), board.MakesWinningFour)
	if isLeaf(depth, threatened) {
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
	known := w.recall(b.Hash(), ply)
	here := node{alpha: alpha, beta: beta, depth: depth, ply: ply, principal: beta-alpha > 1, remembered: known.move}
	if !here.principal && known.settles(beta, depth) {
		return known.value
	}
	estimate := known.refine(w.estimate())
	if known.bound == 0 {
		if plies := w.quickWin(ply); plies > 0 && winIn(ply+plies) >= beta {
			return winIn(ply + plies)
		}
	}
	if !here.principal && !beta.isProved() {
		if value, pruned := w.prune(&here, estimate, threatened); pruned {
			return value
		}
		here.shortfall = int(min(max(alpha-estimate, -maxShortfall), maxShortfall))
	}
	var moves []board.Cell
	if moves, here.threatened = b.AppendDefences(w.stack[ply].moves[:0]); !here.threatened {
		moves = b.AppendNearby(moves[:0])
	}
	// Without a move from the table the order is poor, so this visit is cheaper, and finds one for the next.
	if known.move == board.NoCell && depth >= unorderedDepth {
		here.depth -= onePly
	}
	result := w.tryMoves(&here, moves)
	// An estimate does not take the place of a much deeper one.
	if !w.stopped && (result.depth+onePly >= known.depth || result.value.isProved() || here.principal) {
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
