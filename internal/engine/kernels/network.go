package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of network.state, and the network's shifts.
const (
	vectorShift   = 6
	windowsOffset = 128
	viewsOffset   = windowsOffset + 8
	sumsOffset    = viewsOffset + 24
	columnsOffset = sumsOffset + 24
	layerShift    = 12
	rankShift     = 7
)

func networkKernels() {
	changeKernel()
	layerKernel()
	dotKernel()
	rankKernel()
}

// loadFour loads 128 bytes: the vectors of both sides, or one of 32-bit numbers.
func loadFour(source Mem) (parts [4]VecVirtual) {
	for part := range parts {
		parts[part] = load(source.Offset(32 * part))
	}
	return parts
}

// vectorsOf finds the vectors of the two windows in a network.Views.
func vectorsOf(windows Mem, views GPVirtual) [2]Mem {
	x, o := GP64(), GP64()
	MOVWLZX(views.As16(), x.As32())
	MOVL(views.As32(), o.As32())
	SHRL(Imm(16), o.As32())
	SHLQ(Imm(vectorShift), x)
	SHLQ(Imm(vectorShift), o)
	return [2]Mem{windows.Idx(x, 1), windows.Idx(o, 1)}
}

func changeKernel() {
	kernel("Change", "func(s *byte, touches []uint32, marks uint32)", "vectors", false)
	state := Mem{Base: parameter("s")}
	touch, count := slice("touches")
	marks := Load(Param("marks"), GP32())
	windows := Mem{Base: copyOf(state.Offset(windowsOffset))}
	views, sums := Mem{Base: copyOf(state.Offset(viewsOffset))}, Mem{Base: copyOf(state.Offset(sumsOffset))}
	totals, nothing := loadFour(state), zero()
	repeat("touch", count, func() {
		slot, was, now := GP64(), GP64(), GP64()
		MOVWLZX(touch, slot.As32())
		MOVWLZX(touch.Offset(2), now.As32())
		MOVL(views.Idx(slot, 4), was.As32())
		IMULL(marks, now.As32())
		ADDL(was.As32(), now.As32())
		MOVL(now.As32(), views.Idx(slot, 4))
		SHRQ(Imm(2), slot)
		SHLQ(Imm(vectorShift+1), slot)
		old, fresh := vectorsOf(windows, was), vectorsOf(windows, now)
		for part, total := range totals {
			place := sums.Idx(slot, 1).Offset(32 * part)
			before := load(place)
			after := apply(VPADDW, apply(VPSUBW, before, old[part/2].Offset(part%2*32)), fresh[part/2].Offset(part%2*32))
			VMOVDQU(after, place)
			VPADDW(apply(VPSUBW, apply(VPMAXSW, after, nothing), apply(VPMAXSW, before, nothing)), total, total)
		}
		ADDQ(Imm(4), touch.Base)
	})
	for part, total := range totals {
		VMOVDQU(total, state.Offset(32*part))
	}
	finish()
}

func layerKernel() {
	kernel("Layer", "func(output *byte, inputs []int16, bias *byte, pairs []byte, floor int16)", "vectors", false)
	output, input := Mem{Base: parameter("output")}, Mem{Base: Load(Param("inputs").Base(), GP64())}
	sums := loadFour(Mem{Base: parameter("bias")})
	pair, count := slice("pairs")
	repeat("pair", count, func() {
		both := YMM()
		VPBROADCASTD(input, both)
		for part, sum := range sums {
			VPADDD(apply(VPMADDWD, both, pair.Offset(32*part)), sum, sum)
		}
		ADDQ(Imm(4), input.Base)
		ADDQ(U32(128), pair.Base)
	})
	floor := YMM()
	VMOVD(Load(Param("floor"), GP32()), floor.AsX())
	VPBROADCASTW(floor.AsX(), floor)
	for half := range 2 {
		packed := apply(VPACKSSDW, apply(VPSRAD, sums[2*half], Imm(layerShift)), apply(VPSRAD, sums[2*half+1], Imm(layerShift)))
		// Packing works within each half of a register, which leaves the middle quarters swapped.
		VPERMQ(Imm(0b11_01_10_00), packed, packed)
		VMOVDQU(apply(VPMAXSW, packed, floor), output.Offset(32*half))
	}
	finish()
}

// addAcross sums the eight 32-bit numbers of a vector, by an instruction that adds two vectors.
func addAcross[Instruction func(Op, Op, Op) | func(...Op)](add Instruction, vector VecVirtual) Register {
	other := YMM()
	VEXTRACTI128(Imm(1), vector, other.AsX())
	sum := apply(add, vector, other)
	for _, order := range []uint64{0b01_00_11_10, 0b10_11_00_01} {
		VPSHUFD(Imm(order), sum, other)
		sum = apply(add, sum, other)
	}
	return sum.AsX()
}

func dotKernel() {
	kernel("Dot", "func(left, right *byte) int32", "vectors", false)
	left, right := Mem{Base: parameter("left")}, Mem{Base: parameter("right")}
	products := apply(VPADDD, apply(VPMADDWD, load(left), right), apply(VPMADDWD, load(left.Offset(32)), right.Offset(32)))
	sum := GP32()
	VMOVD(addAcross(VPADDD, products), sum)
	Store(sum, ReturnIndex(0))
	finish()
}

func rankKernel() {
	kernel("Rank", "func(s, wishes *byte, ranks []int32, moves []uint16)", "vectors", false)
	state, rank := Mem{Base: parameter("s")}, Mem{Base: Load(Param("ranks").Base(), GP64())}
	wishes, nothing := loadFour(Mem{Base: parameter("wishes")}), zero()
	move, count := slice("moves")
	sums, columns := Mem{Base: copyOf(state.Offset(sumsOffset))}, copyOf(state.Offset(columnsOffset))
	repeat("move", count, func() {
		number := GP64()
		MOVWQZX(move, number)
		column := copyOf(number)
		ANDQ(Imm(31), column)
		SHRQ(Imm(5), number)
		IMULQ(columns, number)
		ADDQ(column, number)
		SHLQ(Imm(vectorShift+1), number)
		var products [4]VecVirtual
		for part, wish := range wishes {
			products[part] = apply(VPMADDWD, apply(VPMAXSW, nothing, sums.Idx(number, 1).Offset(32*part)), wish)
		}
		sum := addAcross(VPADDD, apply(VPADDD, apply(VPADDD, products[0], products[1]), apply(VPADDD, products[2], products[3])))
		VPSRAD(Imm(rankShift), sum, sum)
		VMOVD(sum, rank)
		ADDQ(Imm(2), move.Base)
		ADDQ(Imm(4), rank.Base)
	})
	finish()
}
