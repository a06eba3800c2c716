package bitboard

// innerColumns keeps a shifted run from wrapping around the board's edge.
const innerColumns = 0x7e7e7e7e7e7e7e7e

// Child is a move with what the search wants to know before it plays it.
type Child struct {
	Flips uint64
	// Replies are the opponent's moves afterwards.
	Replies uint64
	Cell    int32
	// Cost guesses how unpromising the move is: mostly, how much choice it
	// leaves the opponent.
	Cost int32
}

// Children has room for the moves of any position, reachable or not.
type Children [Cells]Child

// The parts of [Child.Cost], besides the cell's own. The kernels repeat them.
const (
	// replyCost is charged for each reply, and twice for a reply in a corner.
	replyCost = 16
	// frontierCost is charged for each empty cell beside the mover's discs.
	frontierCost = 8
	// evenCost is charged for a move into a quadrant with an even number of empty cells.
	evenCost = 8
)

// runColumns is a variable because the compiler would apply a constant again at each use of the masked discs.
var runColumns uint64 = innerColumns

// The twins of the kernels avoid loops and branches: Go unrolls no loop, and
// what a board holds cannot be predicted.

func plainMoves(own, other uint64) uint64 {
	inner := other & runColumns
	// Along a row, a carry runs upwards through the discs by itself.
	moves := (inner + inner&(own<<1)) | pastRunsBelow(own, inner, 1)
	moves |= pastRunsAbove(own, inner, Side-1) | pastRunsBelow(own, inner, Side-1)
	moves |= pastRunsAbove(own, inner, Side+1) | pastRunsBelow(own, inner, Side+1)
	moves |= pastRunsAbove(own, other, Side) | pastRunsBelow(own, other, Side)
	return moves &^ (own | other)
}

// pastRunsAbove finds the cells just past the runs of other that begin a step above own.
func pastRunsAbove(own, other uint64, step uint) uint64 {
	pairs, reached := other&(other<<step), other&(own<<step)
	reached |= other & (reached << step)
	reached |= pairs & (reached << (2 * step))
	reached |= pairs & (reached << (2 * step))
	return reached << step
}

func pastRunsBelow(own, other uint64, step uint) uint64 {
	pairs, reached := other&(other>>step), other&(own>>step)
	reached |= other & (reached >> step)
	reached |= pairs & (reached >> (2 * step))
	reached |= pairs & (reached >> (2 * step))
	return reached >> step
}

// plainFlips looks up each of the four lines through a cell.
func plainFlips(own, other uint64, cell int) uint64 {
	column, row, falling, rising := linesThrough(cell)
	flips := lineFlips(row, inColumn(own, column), inColumn(other, column)) * spreadColumn & columnA << column
	flips |= lineFlips(column, inDiagonal(own, falling), inDiagonal(other, falling)) * columnA & falling
	flips |= lineFlips(column, inDiagonal(own, rising), inDiagonal(other, rising)) * columnA & rising
	return flips | lineFlips(column, inRow(own, row), inRow(other, row))<<(row*Side)
}

func lineFlips(place uint, own, other byte) uint64 {
	return uint64(tables.between[place][tables.runEnds[place][other]&own])
}

func plainMobility(own, other uint64) (ownMoves, otherMoves int) {
	return Count(plainMoves(own, other)), Count(plainMoves(other, own))
}

func plainExpand(own, other, moves, odd uint64, children *Children) (count int) {
	for ; moves != 0; moves &= moves - 1 {
		cell := First(moves)
		flips := plainFlips(own, other, cell)
		next := Board{own, other}.After(cell, flips)
		replies := plainMoves(next.Own, next.Other)
		cost := replyCost*(Count(replies)+Count(replies&Corners)) + frontierCost*Count(beside(next.Other)&next.Empty()) +
			evenCost*int(^odd>>cell&1) + int(tables.cellCosts[cell])
		children[count] = Child{Flips: flips, Replies: replies, Cell: int32(cell), Cost: int32(cost)}
		count++
	}
	return count
}

// beside are the cells next to discs, leaving out sideways steps from the
// outer columns, where a disc cannot be bracketed sideways.
func beside(discs uint64) uint64 {
	inner := discs & innerColumns
	return discs<<Side | discs>>Side | inner<<1 | inner>>1 |
		inner<<(Side-1) | inner>>(Side-1) | inner<<(Side+1) | inner>>(Side+1)
}
