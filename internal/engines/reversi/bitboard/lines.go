package bitboard

// A product gathers the cells of a line in one byte, or spreads them out again.
// A column is read by row, and any other line by column.
const gatherColumn, spreadColumn = 0x0102040810204080, 0x0002040810204081

func linesThrough(cell int) (column, row uint, falling, rising uint64) {
	place := uint(cell) % Cells
	return place % Side, place / Side, tables.diagonals[place][0], tables.diagonals[place][1]
}

func inRow(cells uint64, row uint) byte { return byte(cells >> (row * Side)) }

func inColumn(cells uint64, column uint) byte {
	return byte(cells >> column & columnA * gatherColumn >> 56)
}

func inDiagonal(cells, diagonal uint64) byte { return byte(cells & diagonal * columnA >> 56) }
