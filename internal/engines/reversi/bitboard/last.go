package bitboard

// LastCells is the number of empty cells at which [Board.SolveLast] takes over.
// So near the end, sorting moves costs more than it saves.
const LastCells = 6

// Promising picks from a set of moves the one to try first when there is no
// time to look at them: one in an odd quadrant, then by the kind of cell.
func Promising(moves, odd uint64) int {
	return First(prefer(prefer(prefer(moves, odd), Corners), ^CornerDiagonals))
}

func prefer(cells, wanted uint64) uint64 {
	if cells&wanted != 0 {
		return cells & wanted
	}
	return cells
}

func plainSolveLast(own, other, odd uint64, alpha int) (score, nodes int) {
	board := Board{own, other}
	moves := plainMoves(own, other)
	if moves == 0 {
		if plainMoves(other, own) == 0 {
			return board.FinalScore(), 1
		}
		score, nodes = plainSolveLast(other, own, odd, -alpha-1)
		return -score, nodes
	}
	empties := board.Empties()
	if empties == 1 {
		cell := First(moves)
		return -board.After(cell, plainFlips(own, other, cell)).FinalScore(), 1
	}
	for score, nodes = -Cells-1, 1; moves != 0; {
		cell := First(moves)
		if empties > 2 {
			cell = Promising(moves, odd)
		}
		moves &^= 1 << cell
		next := board.After(cell, plainFlips(own, other, cell))
		reply, visited := plainSolveLast(next.Own, next.Other, odd^Quadrant(cell), -alpha-1)
		if score, nodes = max(score, -reply), nodes+visited; score > alpha {
			break
		}
	}
	return score, nodes
}
