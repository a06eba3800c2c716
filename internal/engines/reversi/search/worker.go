package search

import (
	"math/bits"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// worker is one thread of the search.
type worker struct {
	team      *team
	evaluator *pattern.Evaluator
	// nodes counts the worker's own; the team has heard of the first reported.
	nodes, reported int64
	// stopped makes the search unwind. The values that it then returns mean nothing.
	stopped bool
	// shared is the nearest node above that other workers search too.
	shared *node

	path    [bitboard.Cells + 1]node
	endings endingCache
}

// search is the value of a board if that lies between alpha and beta, and
// otherwise a bound on it. The board's node holds its features.
func (w *worker) search(board bitboard.Board, alpha, beta Value, depth Depth) Value {
	empties, nullWindow := board.Empties(), beta == alpha+1
	n := &w.path[empties]
	n.line.length = 0
	if depth.isEnding() && empties <= solverEmpties {
		if depth = Exact; nullWindow && empties >= bitboard.LastCells {
			return Disc * Value(w.solve(board, board.Moves(), board.OddQuadrants(), int(alpha.evenBelow()/Disc), empties))
		}
	}
	w.nodes++
	if depth == 0 {
		return w.evaluate(board)
	}
	if w.nodes-w.reported >= engine.PollInterval {
		w.poll()
	}
	if w.stopped {
		return 0
	}
	moves := board.Moves()
	switch {
	case moves == 0:
		return w.pass(board, alpha, beta, depth)
	case depth == 1:
		return w.searchLeaves(board, moves, beta)
	}

	place := w.team.table.find(board)
	known := place.probe()
	if nullWindow {
		if bound, cut := w.cutShort(board, known, alpha, depth); cut {
			return bound
		}
	}
	began := w.nodes
	n.board, n.alpha, n.beta, n.depth, n.best, n.bestCell = board, alpha, beta, depth, -infinity, noCell
	w.searchMoves(n, moves, known.cell())
	if !w.stopped {
		place.store(w.conclude(n, alpha, w.nodes-began))
	}
	return n.best
}

func (w *worker) evaluate(board bitboard.Board) Value {
	return Value(w.evaluator.Evaluate(&w.path[board.Empties()].features, board))
}

func (w *worker) pass(board bitboard.Board, alpha, beta Value, depth Depth) Value {
	if board.Pass().Moves() == 0 {
		return Disc * Value(board.FinalScore())
	}
	features := &w.path[board.Empties()].features
	features.Pass()
	value := -w.search(board.Pass(), -beta, -alpha, depth)
	features.Pass()
	return value
}

// searchLeaves is a search of depth 1, where the table and sorting would cost
// more than they save.
func (w *worker) searchLeaves(board bitboard.Board, moves uint64, beta Value) Value {
	empties := board.Empties()
	n, leaf := &w.path[empties], &w.path[empties-1].features
	best := -infinity
	for moves != 0 && best < beta {
		cell := bitboard.Promising(moves, 0)
		moves &^= 1 << cell
		flips := board.Flips(cell)
		w.nodes++
		w.evaluator.Advance(leaf, &n.features, cell, flips)
		if value := -Value(w.evaluator.Evaluate(leaf, board.After(cell, flips))); value > best {
			best, n.line.cells[0] = value, uint8(cell)
		}
	}
	n.line.length = 1
	return best
}

// cutShort tries to settle a null-window search without looking at its moves.
func (w *worker) cutShort(board bitboard.Board, known entry, alpha Value, depth Depth) (bound Value, cut bool) {
	switch {
	case alpha >= maxValue:
		return maxValue, true
	case known.depth() >= depth && known.lower() > alpha:
		return known.lower(), true
	case known.depth() >= depth && known.upper() <= alpha:
		return known.upper(), true
	}
	if depth.isEnding() {
		if upper, cut := stabilityCut(board, int(alpha.evenBelow()/Disc), board.Empties()); cut {
			return Disc * Value(upper), true
		}
	}
	if depth >= MinProbedDepth && depth < Exact {
		return w.probCut(board, alpha, depth)
	}
	return 0, false
}

// searchMoves leaves the result in the node.
func (w *worker) searchMoves(n *node, moves uint64, hint int) {
	// The table's move often settles the node, and then the others need no ranking.
	if hinted := moves & (1 << hint); hinted != 0 {
		moves ^= hinted
		w.try(n, &bitboard.Child{Cell: int32(hint), Flips: n.board.Flips(hint)})
		if moves == 0 || n.best >= n.beta || w.stopped {
			return
		}
	}
	n.tried, n.count = 0, n.board.Expand(moves, n.board.OddQuadrants(), &n.children)
	if w.refutedByTable(n) {
		return
	}
	w.rank(n)
	for n.open() && !w.stopped {
		if n.best > -infinity && w.team.wantsToShare(n) {
			w.share(n)
			return
		}
		w.try(n, n.take())
	}
}

func (w *worker) try(n *node, child *bitboard.Child) {
	value, rest := w.searchChild(n, child, n.alpha, n.best == -infinity)
	n.note(int(child.Cell), value, rest)
}

// searchChild expects the first move to be the best, so it only tests whether
// a later one beats alpha, and looks closer if it does.
func (w *worker) searchChild(n *node, child *bitboard.Child, alpha Value, first bool) (Value, *Line) {
	board, depth := w.enter(n, child), n.depth.next()
	rest := &w.path[board.Empties()].line
	if !first && n.beta > alpha+1 {
		if value := -w.search(board, -alpha-1, -alpha, depth); value <= alpha || value >= n.beta {
			return value, rest
		}
	}
	return -w.search(board, -n.beta, -alpha, depth), rest
}

// enter plays a move and prepares the worker's node for the board after it.
func (w *worker) enter(n *node, child *bitboard.Child) bitboard.Board {
	board := n.board.After(int(child.Cell), child.Flips)
	w.evaluator.Advance(&w.path[board.Empties()].features, &n.features, int(child.Cell), child.Flips)
	return board
}

// conclude is what a finished node has shown. Alpha is its lower limit on entry.
func (w *worker) conclude(n *node, alpha Value, nodes int64) entry {
	lower, upper := -maxValue, maxValue
	if n.best > alpha {
		lower = n.best
	}
	if n.best < n.beta {
		upper = n.best
	}
	return newEntry(lower, upper, n.depth, n.bestCell, bits.Len64(uint64(nodes)), w.team.table.age)
}
