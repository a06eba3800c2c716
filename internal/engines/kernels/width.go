package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// width is the number of bytes in a vector.
type width int

const (
	narrow width = 32 // AVX2
	wide   width = 64 // AVX-512
)

func widthOf(operand Op) width {
	if IsZMM(operand) {
		return wide
	}
	return narrow
}

func (w width) vector() VecVirtual {
	if w == wide {
		return ZMM()
	}
	return YMM()
}

// zero clears the narrow part of a register, which clears the rest too.
func (w width) zero() VecVirtual {
	vector := w.vector()
	VPXOR(vector.AsY(), vector.AsY(), vector.AsY())
	return vector
}

func (w width) move(from, to Op) {
	if w == wide {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

func (w width) load(source Mem) VecVirtual {
	vector := w.vector()
	w.move(source, vector)
	return vector
}

// broadcast repeats a word.
func (w width) broadcast(source Mem) VecVirtual {
	vector := w.vector()
	VPBROADCASTQ(source, vector)
	return vector
}

// part is the place of a vector in a row of them.
func (w width) part(row Mem, index int) Mem { return row.Offset(int(w) * index) }

// loadRow loads so many bytes into as many vectors as they take.
func (w width) loadRow(row Mem, bytes int) (parts []VecVirtual) {
	for index := range bytes / int(w) {
		parts = append(parts, w.load(w.part(row, index)))
	}
	return parts
}
