package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// logic combines three vectors bit by bit, which takes AVX-512 one instruction
// and AVX2 two. Each method may spoil its first operand.
type logic struct{ avx512 bool }

// The truth tables of three operands. An expression of them is its own table.
const ofA, ofB, ofC = 0xf0, 0xcc, 0xaa

func ternary(table uint64, a, b, c VecVirtual) VecVirtual {
	VPTERNLOGQ(Imm(table), c, b, a)
	return a
}

func (l logic) all(a, b, c VecVirtual) VecVirtual {
	if l.avx512 {
		return ternary(ofA&ofB&ofC, a, b, c)
	}
	return and(a, and(b, c))
}

func (l logic) any(a, b, c VecVirtual) VecVirtual {
	if l.avx512 {
		return ternary(ofA|ofB|ofC, a, b, c)
	}
	return or(or(a, b), c)
}

func (l logic) orBoth(a, b, c VecVirtual) VecVirtual {
	if l.avx512 {
		return ternary(ofA|ofB&ofC, a, b, c)
	}
	return or(a, and(b, c))
}

func (l logic) withoutEither(a, b, c VecVirtual) VecVirtual {
	if l.avx512 {
		return ternary(ofA&^(ofB|ofC), a, b, c)
	}
	return apply(VPANDN, or(b, c), a)
}
