package search

import "github.com/parlor-games/parlor/internal/engines/reversi/bitboard"

const (
	// The solver takes over a null-window search at this many empty cells. It
	// counts in discs, needs no evaluation, and is done too soon to need polling.
	solverEmpties = 12

	// Stable discs are worth counting once alpha is within this many discs of
	// twice the number of empty cells.
	stabilityReach = 10
	// After a move they are worth counting only if the mover would still exceed alpha with so many discs fewer.
	looseDiscs = 10

	endingCacheBits = 13
	// The cost that puts a move before all others.
	hintCost = -1 << 20
)

// endingCache is one worker's table for the solver, small enough to stay in
// the processor's cache. It holds whole boards and exact bounds, so nothing in
// it ever goes stale.
type endingCache [1 << endingCacheBits]ending

type ending struct {
	board        bitboard.Board
	lower, upper int8
	cell         uint8
}

func (c *endingCache) find(board bitboard.Board) *ending {
	return &c[(board.Own*salt1+board.Other*salt2)>>(64-endingCacheBits)]
}

func stabilityMayCut(alpha, empties int) bool { return alpha >= 2*empties-stabilityReach }

// stabilityCut tells whether the opponent's stable discs alone keep the score
// from exceeding alpha. It looks only where that has a fair chance.
func stabilityCut(board bitboard.Board, alpha, empties int) (upper int, cut bool) {
	if !stabilityMayCut(alpha, empties) || bitboard.Cells-2*bitboard.Count(board.Other) > alpha {
		return 0, false
	}
	upper = bitboard.Cells - 2*bitboard.Count(board.Pass().Stable())
	return upper, upper <= alpha
}

// solve tells whether the final score exceeds alpha, by a bound on it. The
// board has the given moves, odd quadrants and number of empty cells.
func (w *worker) solve(board bitboard.Board, moves, odd uint64, alpha, empties int) int {
	if upper, cut := stabilityCut(board, alpha, empties); cut {
		w.nodes++
		return upper
	}
	if empties == bitboard.LastCells {
		score, nodes := board.SolveLast(odd, alpha)
		w.nodes += int64(nodes)
		return score
	}
	w.nodes++
	if moves == 0 {
		if replies := board.Pass().Moves(); replies != 0 {
			return -w.solve(board.Pass(), replies, odd, -alpha-1, empties)
		}
		return board.FinalScore()
	}
	slot, known := w.endings.find(board), ending{board, -bitboard.Cells, bitboard.Cells, noCell}
	if slot.board == board {
		known = *slot
	}
	switch {
	case int(known.lower) > alpha:
		return int(known.lower)
	case int(known.upper) <= alpha:
		return int(known.upper)
	}
	score, cell := w.solveMoves(board, moves, odd, alpha, empties, known.cell)
	if score > alpha {
		known.lower, known.cell = int8(score), cell
	} else {
		known.upper = int8(score)
	}
	*slot = known
	return score
}

func (w *worker) solveMoves(board bitboard.Board, moves, odd uint64, alpha, empties int, hint uint8) (best int, bestCell uint8) {
	room := &w.path[empties].children
	children := room[:board.Expand(moves, odd, room)]
	if bound, cell := w.refutedAtOnce(board, children, alpha, empties); bound > alpha {
		return bound, cell
	}
	if hinted := uint64(1) << hint; moves&hinted != 0 {
		children[bitboard.Count(moves&(hinted-1))].Cost = hintCost
	}
	for best = -bitboard.Cells; len(children) > 0; children = children[1:] {
		child := takeCheapest(children)
		cell := int(child.Cell)
		score := -w.solve(board.After(cell, child.Flips), child.Replies, odd^bitboard.Quadrant(cell), -alpha-1, empties-1)
		if score > alpha {
			return score, uint8(cell)
		}
		best = max(best, score)
	}
	return best, noCell
}

// refutedAtOnce looks for a move that the cache or its stable discs show to
// exceed alpha, and returns that bound. If there is none, it returns alpha.
func (w *worker) refutedAtOnce(board bitboard.Board, children []bitboard.Child, alpha, empties int) (bound int, cell uint8) {
	if empties-1 > bitboard.LastCells {
		for _, child := range children {
			next := board.After(int(child.Cell), child.Flips)
			if known := w.endings.find(next); known.board == next && -int(known.upper) > alpha {
				return -int(known.upper), uint8(child.Cell)
			}
		}
	}
	if !stabilityMayCut(-alpha-1, empties-1) {
		return alpha, noCell
	}
	for _, child := range children {
		next := board.After(int(child.Cell), child.Flips)
		if 2*(bitboard.Count(next.Other)-looseDiscs)-bitboard.Cells <= alpha {
			continue
		}
		if upper, cut := stabilityCut(next, -alpha-1, empties-1); cut {
			w.nodes++
			return -upper, uint8(child.Cell)
		}
	}
	return alpha, noCell
}
