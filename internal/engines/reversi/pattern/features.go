package pattern

import (
	"unsafe"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// Features holds the number that each group shows: a word for each shape, with
// a lane of 16 bits for each of its images. A lane holds its number plus
// [laneZero]. As none is negative, plain arithmetic on a word works on all four.
type Features [len(shapeCells)]uint64

const (
	lanes, laneBits = 4, 16
	laneZero        = 1 << (laneBits - 1)
	// zeros is a word of four numbers 0.
	zeros = laneZero * 0x0001_0001_0001_0001
	// Taking a word from twiceZeros negates its numbers.
	twiceZeros = 2 * zeros % (1 << 64)

	// longDiagonal is the one shape with only two images.
	longDiagonal = 7
)

func imagesOf(shape int) int {
	if shape == longDiagonal {
		return 2
	}
	return lanes
}

func lane(numbers uint64, image int) int { return int(uint16(numbers >> (laneBits * image))) }

// Pass hands the turn over.
func (f *Features) Pass() {
	for shape := range f {
		f[shape] = twiceZeros - f[shape]
	}
}

// placesOf is what the mover's discs on some cells add to the numbers.
func (l *layout) placesOf(cells uint64) (places Features) {
	for row := range l.rows {
		for shape, added := range &l.rows[row][byte(cells>>(row*bitboard.Side))] {
			places[shape] += added
		}
	}
	return places
}

// plainAdvance is written out, since Go unrolls no loop, and a loop is dear under WebAssembly.
func plainAdvance(layout *layout, after, before *Features, cell int, flips uint64) {
	rows, disc := &layout.rows, &layout.cells[cell]
	r0, r1, r2, r3 := &rows[0][byte(flips)], &rows[1][byte(flips>>8)], &rows[2][byte(flips>>16)], &rows[3][byte(flips>>24)]
	r4, r5, r6, r7 := &rows[4][byte(flips>>32)], &rows[5][byte(flips>>40)], &rows[6][byte(flips>>48)], &rows[7][byte(flips>>56)]
	advance := func(shape int, flipped uint64) { after[shape] = twiceZeros - before[shape] - disc[shape] - 2*flipped }
	flipped := func(s int) uint64 { return r0[s] + r1[s] + r2[s] + r3[s] + r4[s] + r5[s] + r6[s] + r7[s] }
	advance(0, flipped(0))
	advance(1, flipped(1))
	advance(2, flipped(2))
	advance(3, flipped(3))
	advance(4, flipped(4))
	advance(5, flipped(5))
	advance(6, flipped(6))
	advance(7, flipped(7))
	advance(8, flipped(8))
	advance(9, flipped(9))
	advance(10, flipped(10))
	advance(11, flipped(11))
}

func plainSum(layout *layout, features *Features, weights *table) int {
	// No group shows a number outside its shape's weights, and checking that would double the work.
	weight := func(place int) int { return int(*(*int8)(unsafe.Add(unsafe.Pointer(weights), place))) }
	// The two lanes that hold no group always show 0.
	sum := -2 * weight(layout.origins[longDiagonal]+laneZero)
	for shape, origin := range &layout.origins {
		numbers := features[shape]
		sum += weight(origin+lane(numbers, 0)) + weight(origin+lane(numbers, 1)) + weight(origin+lane(numbers, 2)) + weight(origin+lane(numbers, 3))
	}
	return sum
}
