// Package pattern is the Reversi engine's evaluation: a small network in whole
// numbers, whose weights parlor-train fits.
//
// The board is read as 48 groups of cells: 12 shapes, each in four turns. What
// stands on a group looks up a row, with some channels for each quarter of the
// board. The rows are added up, and each channel is cut to a range and squared.
// The estimate is their sum, by weights that depend on the number of empty cells.
package pattern

import (
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// shapeCells gives each shape before it is turned.
var shapeCells = [Shapes]string{
	"a1 b1 c1 d1 e1 f1 g1 h1",
	"a2 b2 c2 d2 e2 f2 g2 h2",
	"a3 b3 c3 d3 e3 f3 g3 h3",
	"a4 b4 c4 d4 e4 f4 g4 h4",
	"a1 b2 c3 d4 e5 f6 g7 h8",
	"b1 c2 d3 e4 f5 g6 h7",
	"c1 d2 e3 f4 g5 h6",
	"d1 e2 f3 g4 h5",
	"e1 f1 h1 f2 g2 g3 h3 h4",
	"a1 b1 c1 a2 b2 c2 a3 b3 c3",
	"c1 d1 e1 f1 c2 d2 e2 f2",
	"a1 b1 c1 f1 g1 h1 b2 g2",
}

// layout is read by the kernels too, whose generator repeats its form.
//
// What stands on a group is a number in balanced ternary, the first cell lowest:
// 1 for the side to move, 0 for empty and -1 for the other side. Handing over
// the turn therefore just negates it.
type layout struct {
	// rows holds what the mover's discs in one row of the board add to each group's number.
	rows [bitboard.Side][1 << bitboard.Side]Features
	// cells holds the same for a single disc.
	cells [bitboard.Cells]Features
	// origins, added to a lane of each shape, give the place of its pattern.
	origins [Shapes]int
	squares squares
}

var sharedLayout = sync.OnceValue(func() *layout {
	built, first := new(layout), 0
	for shape, names := range shapeCells {
		place := 1
		for name := range strings.FieldsSeq(names) {
			cell := bitboard.Cell(game.Move(name))
			for turn := range Turns {
				built.add(shape, cell, uint64(place)<<(laneBits*turn))
				cell = turned(cell)
			}
			place *= 3
		}
		built.origins[shape] = first + place/2 - laneZero
		first += place
	}
	built.squares.fill()
	return built
})

// turned is where a quarter turn takes a cell.
func turned(cell int) int {
	const last = bitboard.Side - 1
	return cell%bitboard.Side*bitboard.Side + last - cell/bitboard.Side
}

func (l *layout) add(shape, cell int, place uint64) {
	l.cells[cell][shape] += place
	row := &l.rows[cell/bitboard.Side]
	for discs := range row {
		row[discs][shape] += place * uint64(discs>>(cell%bitboard.Side)&1)
	}
}
