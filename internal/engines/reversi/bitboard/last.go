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

// With fewer empty cells than this, trying each is cheaper than finding the moves.
const findMovesFrom = 4

const noScore = -Cells - 1

func plainSolveLast(own, other, odd uint64, alpha int) (score, nodes int) {
	return solveFew(Board{own, other}, odd, alpha, LastCells)
}

// solveFew needs two empty cells or more.
func solveFew(board Board, odd uint64, alpha, empties int) (score, nodes int) {
	sign := 1
	for range 2 {
		untried := board.Empty()
		if empties >= findMovesFrom {
			untried = plainMoves(board.Own, board.Other)
		}
		for score, nodes = noScore, 1; untried != 0 && (score <= alpha || score == noScore); {
			cell := First(untried)
			if empties > 2 {
				cell = Promising(untried, odd)
			}
			untried &^= 1 << cell
			flips := plainFlips(board.Own, board.Other, cell)
			if flips == 0 {
				continue
			}
			if next := board.After(cell, flips); empties == 2 {
				score, nodes = max(score, -lastScore(next)), nodes+1
			} else {
				reply, visited := solveFew(next, odd^Quadrant(cell), -alpha-1, empties-1)
				score, nodes = max(score, -reply), nodes+visited
			}
		}
		if score != noScore {
			return sign * score, nodes
		}
		board, alpha, sign = board.Pass(), -alpha-1, -sign
	}
	return board.FinalScore(), 1
}

// lastScore is the final score of a board with one empty cell.
func lastScore(board Board) int {
	cell, discs := First(board.Empty()), Count(board.Own)
	if gained := countLastFlips(board.Own, cell); gained != 0 {
		return 2*(discs+1+gained) - Cells
	}
	if lost := countLastFlips(board.Other, cell); lost != 0 {
		return 2*(discs-lost) - Cells
	}
	return board.FinalScore()
}

// countLastFlips looks up each of the four lines through the last empty cell.
func countLastFlips(discs uint64, cell int) int {
	column, row, falling, rising := linesThrough(cell)
	byColumn := &tables.lastFlips[column]
	return int(tables.lastFlips[row][inColumn(discs, column)] + byColumn[inRow(discs, row)] +
		byColumn[inDiagonal(discs, falling)] + byColumn[inDiagonal(discs, rising)])
}
