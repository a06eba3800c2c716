package bitboard

// axes are the steps, in columns and rows, that lead to higher cells along a
// column, the two diagonals and a row. Each takes one lane of a vector.
var axes = [4][2]int{{0, 1}, {1, 1}, {-1, 1}, {1, 0}}

// lookups is read by the kernels too, whose generator repeats its layout.
type lookups struct {
	// above and below hold the cells beyond a cell along each axis.
	above, below [Cells][4]uint64
	quadrants    [Cells]uint64
	// lastFlips counts what a disc flips in a line that it fills, by its place
	// in the line and the mover's discs.
	lastFlips [Side][1 << Side]uint8
	cellCosts [Cells]uint8

	// The rest serves only the plain twins.
	diagonals [Cells][2]uint64
	// runEnds finds, from a place in a line and the opponent's discs, the
	// nearest cell each way that is not theirs. Between finds the cells
	// between a place and such ends.
	runEnds, between [Side][1 << Side]uint8
}

var tables lookups

// quadrantCosts rank the cells of the quarter a1 to d4, the most welcome lowest.
var quadrantCosts = [4][4]uint8{
	{0, 22, 12, 14},
	{22, 28, 18, 17},
	{12, 18, 14, 15},
	{14, 17, 15, 15},
}

func init() {
	const firstQuadrant = 0x0f0f0f0f
	for cell := range Cells {
		column, row := cell%Side, cell/Side
		for lane, axis := range axes {
			tables.above[cell][lane] = ray(column, row, axis[0], axis[1])
			tables.below[cell][lane] = ray(column, row, -axis[0], -axis[1])
		}
		above, below := &tables.above[cell], &tables.below[cell]
		tables.diagonals[cell] = [2]uint64{above[1] | below[1], above[2] | below[2]}
		tables.quadrants[cell] = firstQuadrant << (column&4 + row&4*Side)
		tables.cellCosts[cell] = quadrantCosts[min(row, Side-1-row)][min(column, Side-1-column)]
	}
	for place := range Side {
		for discs := range 1 << Side {
			for _, way := range [...]int{-1, 1} {
				end, _ := run(place, way, uint8(discs))
				tables.runEnds[place][discs] |= end
				if end, passed := run(place, way, ^uint8(discs)); end != 0 {
					tables.between[place][discs] |= passed
				}
			}
			tables.lastFlips[place][discs] = uint8(Count(uint64(tables.between[place][discs])))
		}
	}
}

// run follows some cells of a line one way from a place. End is the first
// other cell, or empty if the line ends before one.
func run(place, way int, cells uint8) (end, passed uint8) {
	for place += way; uint(place) < Side; place += way {
		if cells>>place&1 == 0 {
			return 1 << place, passed
		}
		passed |= 1 << place
	}
	return 0, passed
}

func ray(column, row, columnStep, rowStep int) (cells uint64) {
	for {
		column, row = column+columnStep, row+rowStep
		if uint(column) >= Side || uint(row) >= Side {
			return cells
		}
		cells |= 1 << (row*Side + column)
	}
}
