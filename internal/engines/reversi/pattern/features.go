package pattern

import (
	"unsafe"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// Each shape is read in each turn of the board.
const (
	Shapes = 12
	Turns  = 4
)

// Features holds the number that each group shows: a word for each shape, with
// a lane of 16 bits for each turn. A lane holds its number plus [laneZero]. As
// none is negative, plain arithmetic on a word works on all four.
type Features [Shapes]uint64

const (
	laneBits = 16
	laneZero = 1 << (laneBits - 1)
	// zeros is a word of four numbers 0.
	zeros = laneZero * 0x0001_0001_0001_0001
	// Taking a word from twiceZeros negates its numbers.
	twiceZeros = 2 * zeros % (1 << 64)
)

// Read finds the features of a board from nothing.
func (f *Features) Read(board bitboard.Board) {
	layout := sharedLayout()
	own, other := layout.placesOf(board.Own), layout.placesOf(board.Other)
	for shape := range f {
		f[shape] = zeros + own[shape] - other[shape]
	}
}

// Patterns lists which of all patterns stands on each shape, in one turn.
func (f *Features) Patterns(patterns *[Shapes]int32, turn int) {
	layout := sharedLayout()
	for shape := range patterns {
		patterns[shape] = int32(layout.pattern(f, shape, turn))
	}
}

func (l *layout) pattern(features *Features, shape, turn int) int {
	return l.origins[shape] + int((*[Turns]uint16)(unsafe.Pointer(&features[shape]))[turn&(Turns-1)])
}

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
