// Package pattern is the Reversi engine's evaluation. It reads the board as 46
// groups of cells, looks up a weight for what stands on each group and for each
// side's number of moves, and adds them up. The weights depend on the phase of
// the game, and are fitted by parlor-train.
package pattern

import (
	"slices"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// shapeCells gives one group of each shape; its images are the others. Where
// a shape has more than eight cells, the first eight are symmetric by themselves.
var shapeCells = [...]string{
	"a1 b1 c1 a2 b2 c2 a3 b3 c3",
	"a1 b1 c1 d1 a2 a3 a4 b2 e1 a5",
	"a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
	"c1 d1 e1 f1 c2 d2 e2 f2 a1 h1",
	"a2 b2 c2 d2 e2 f2 g2 h2",
	"a3 b3 c3 d3 e3 f3 g3 h3",
	"a4 b4 c4 d4 e4 f4 g4 h4",
	"a1 b2 c3 d4 e5 f6 g7 h8",
	"b1 c2 d3 e4 f5 g6 h7",
	"c1 d2 e3 f4 g5 h6",
	"d1 e2 f3 g4 h5",
	"e1 f2 g3 h4",
}

// Shape is a group of cells whose images share their weights. What stands on
// the cells is read as a number in balanced ternary, the first cell lowest:
// 1 for the side to move, 0 for empty and -1 for the other side. Handing over
// the turn therefore just negates it.
type Shape struct {
	Cells []int
	// Centre is where a phase's table holds the weight of the number 0.
	Centre int
}

// Largest is the greatest number that the shape can show.
func (s Shape) Largest() int {
	largest := 0
	for range s.Cells {
		largest = 3*largest + 1
	}
	return largest
}

// Image lists where a symmetry takes each cell.
func (s Shape) Image(symmetry bitboard.Symmetry) []int {
	image := make([]int, len(s.Cells))
	for index, cell := range s.Cells {
		image[index] = bitboard.First(symmetry.Of(1 << cell))
	}
	return image
}

// Shapes lists the shapes in the order of their weights.
func Shapes() []Shape {
	shapes := make([]Shape, len(shapeCells))
	next := 0
	for index, names := range shapeCells {
		shape := &shapes[index]
		for name := range strings.FieldsSeq(names) {
			shape.Cells = append(shape.Cells, bitboard.Cell(game.Move(name)))
		}
		shape.Centre = next + shape.Largest()
		next = shape.Centre + shape.Largest() + 1
	}
	return shapes
}

// layout is read by the kernels too, whose generator repeats its form.
type layout struct {
	// rows holds what the mover's discs in one row add to each group's number.
	rows [bitboard.Side][1 << bitboard.Side]Features
	// cells holds the same for a single disc.
	cells [bitboard.Cells]Features
	// origins, added to a lane of each shape, give the place of its weight.
	origins [len(shapeCells)]int
}

// images lists the groups of a shape.
func (s Shape) images() (images [][]int) {
	for symmetry := range bitboard.Symmetries {
		image := s.Image(symmetry)
		cells := slices.Sorted(slices.Values(image))
		if !slices.ContainsFunc(images, func(earlier []int) bool { return slices.Equal(slices.Sorted(slices.Values(earlier)), cells) }) {
			images = append(images, image)
		}
	}
	return images
}

var sharedLayout = sync.OnceValue(func() *layout {
	built := new(layout)
	for index, shape := range Shapes() {
		built.origins[index] = shape.Centre - laneZero
		for image, cells := range shape.images() {
			built.add(index, image, cells)
		}
	}
	return built
})

func (l *layout) add(shape, image int, cells []int) {
	place := uint64(1) << (laneBits * image)
	for _, cell := range cells {
		l.cells[cell][shape] += place
		row := &l.rows[cell/bitboard.Side]
		for discs := range row {
			row[discs][shape] += place * uint64(discs>>(cell%bitboard.Side)&1)
		}
		place *= 3
	}
}
