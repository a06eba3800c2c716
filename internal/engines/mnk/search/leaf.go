package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// isLeaf reports whether the search ends at a depth. It goes a little further against an open three.
func isLeaf(depth int, threatened bool) bool {
	return depth <= 0 && (depth <= -threeExtension || !threatened)
}

// leaf values a position where the search ends and nobody has a five: by a win
// by fours if the side to move has one, or else by the estimate.
func (w *worker) leaf(beta Value, ply int) Value {
	estimate := w.estimate()
	if estimate < beta {
		if plies := w.quickWin(ply); plies > 0 {
			return winIn(ply + plies)
		}
	}
	return estimate
}

// quickWin is the length of a win by fours from here, or 0 if a quick look finds none.
func (w *worker) quickWin(ply int) int {
	if !w.board.Has(w.board.Turn(), board.MakesFour) {
		return 0
	}
	known, _, found := w.findLeaf(w.board.Hash())
	if found && known.noWin {
		return 0
	}
	plies := w.winByFours(board.NoCell, min(w.fours, (maxPlies-ply)/2), ply)
	if found && !w.stopped {
		known.noWin = plies == 0
	}
	return plies
}

// winByFours is the length of a win by at most so many fours, or 0. To be
// cheap enough for every leaf it tries only fours that prepare another, each
// in line with the last.
func (w *worker) winByFours(last board.Cell, fours, ply int) int {
	b := w.board
	attacker := b.Turn()
	weakest := board.MakesFourAndMore
	if b.Restricted(attacker.Other()) {
		weakest = board.MakesFour
	}
	moves := w.stack[ply].moves[:0]
	switch {
	case b.HasFive(attacker):
		return 1
	case b.HasFive(attacker.Other()):
		moves, last = b.AppendBlocks(moves), board.NoCell
	case b.WinningFour(attacker) != board.NoCell:
		return 3
	default:
		moves = b.AppendFours(moves, weakest)
	}
	if fours <= 0 {
		return 0
	}
	for _, move := range moves {
		if b.Threat(attacker, move) < board.MakesFour || (last != board.NoCell && !move.InLine(last, b.K()-1)) {
			continue
		}
		w.play(move, ply)
		plies := w.lossByFours(move, fours-1, ply+1)
		b.Undo()
		if plies > 0 {
			return plies + 1
		}
		if w.stopped {
			break
		}
	}
	return 0
}

// lossByFours is the length of the loss of a side that faces a four, or 0.
func (w *worker) lossByFours(four board.Cell, fours, ply int) int {
	b := w.board
	if b.HasFive(b.Turn()) || !b.CanMove() {
		return 0
	}
	longest := 1
	for _, block := range b.AppendBlocks(w.stack[ply].moves[:0]) {
		w.play(block, ply)
		plies := w.winByFours(four, fours, ply+1)
		b.Undo()
		if plies == 0 {
			return 0
		}
		longest = max(longest, plies)
	}
	return longest + 1
}
