package bitboard

import "math/bits"

// Symmetry is one of the ways to turn or mirror the board. 0 leaves it as it is.
type Symmetry int

// Symmetries is their number.
const Symmetries Symmetry = 8

// Of is the image of a set of cells.
func (s Symmetry) Of(cells uint64) uint64 {
	if s&1 != 0 {
		cells = bits.ReverseBytes64(cells)
	}
	if s&2 != 0 {
		cells = bits.Reverse64(cells)
	}
	if s&4 != 0 {
		cells = swapBits(cells, 0x00000000f0f0f0f0, 4*(Side-1))
		cells = swapBits(cells, 0x0000cccc0000cccc, 2*(Side-1))
		cells = swapBits(cells, 0x00aa00aa00aa00aa, Side-1)
	}
	return cells
}

// swapBits exchanges the bits of a mask with those so far above them.
func swapBits(cells, mask uint64, distance int) uint64 {
	differing := (cells ^ cells>>distance) & mask
	return cells ^ differing ^ differing<<distance
}

// Canonical is the one image that a board shares with all its own images.
func (b Board) Canonical() Board {
	smallest := b
	for symmetry := range Symmetries {
		image := Board{symmetry.Of(b.Own), symmetry.Of(b.Other)}
		if image.Own < smallest.Own || image.Own == smallest.Own && image.Other < smallest.Other {
			smallest = image
		}
	}
	return smallest
}
