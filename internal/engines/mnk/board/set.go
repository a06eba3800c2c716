package board

import "math/bits"

// Set is a set of cells, two rows to a word.
type Set [Cells / 64]uint64

// Has reports whether the cell is in the set.
func (s *Set) Has(cell Cell) bool { return s[cell%Cells/64]>>(cell%64)&1 != 0 }

// Add puts a cell in the set.
func (s *Set) Add(cell Cell) { s[cell%Cells/64] |= 1 << (cell % 64) }

func (s *Set) flip(cell Cell) { s[cell%Cells/64] ^= 1 << (cell % 64) }

// grow adds the neighbours of each cell, in the first so many words. They may lie off the board.
func (s *Set) grow(words int) {
	widen := func(word uint64) uint64 { return word | word<<1 | word>>1 }
	above, here := uint64(0), widen(s[0])
	for index := range words {
		below := widen(s[index+1])
		s[index] = here | bits.RotateLeft64(here, stride) | above>>stride | below<<stride
		above, here = here, below
	}
}

// lowestCell is the first cell in one word of a set.
func lowestCell(index int, word uint64) Cell { return Cell(index*64 + bits.TrailingZeros64(word)) }

// appendWord appends the cells of one word of a set.
func appendWord(cells []Cell, index int, word uint64) []Cell {
	for ; word != 0; word &= word - 1 {
		cells = append(cells, lowestCell(index, word))
	}
	return cells
}
