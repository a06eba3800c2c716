package bitboard

// Moves is the set of cells where the side to move can play.
func (b Board) Moves() uint64 { return fastMoves(b.Own, b.Other) }

// Mobility counts the moves of both sides.
func (b Board) Mobility() (own, other int) { return fastMobility(b.Own, b.Other) }

// Flips are the discs that a move on an empty cell turns over.
func (b Board) Flips(cell int) uint64 { return fastFlips(b.Own, b.Other, cell&(Cells-1)) }

// Expand describes each of a set of legal moves, in the order of their cells,
// and returns their number. Odd is [Board.OddQuadrants].
func (b Board) Expand(moves, odd uint64, children *Children) int {
	return fastExpand(b.Own, b.Other, moves, odd, children)
}

// SolveLast tells whether the final score exceeds alpha. If so, it returns a
// lower bound above alpha; if not, an upper bound at or below it. The board
// has exactly [LastCells] empty cells, and odd is [Board.OddQuadrants].
func (b Board) SolveLast(odd uint64, alpha int) (score, nodes int) {
	return fastSolveLast(b.Own, b.Other, odd, alpha)
}
