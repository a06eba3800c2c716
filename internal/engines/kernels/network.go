package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of network.state, and the network's shifts.
const (
	vectorShift = 6
	vectorBytes = 1 << vectorShift
	// rowBytes holds the vectors of both sides, or one of 32-bit numbers.
	rowBytes      = 2 * vectorBytes
	windowsOffset = rowBytes
	viewsOffset   = windowsOffset + 8
	sumsOffset    = viewsOffset + 24
	columnsOffset = sumsOffset + 24
	layerShift    = 12
	rankShift     = 7
)

func networkKernels() {
	kernelOfBothWidths("Change", "func(s *byte, touches []uint32, marks uint32)", changeKernel)
	kernelOfBothWidths("Layer", "func(output *byte, inputs []int16, bias *byte, pairs []byte, floor int16)", layerKernel)
	kernelOfBothWidths("Rank", "func(s, wishes *byte, ranks []int32, moves []uint16)", rankKernel)
	dotKernel()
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

func changeKernel(w width) {
	state := Mem{Base: parameter("s")}
	touch, count := slice("touches")
	marks := Load(Param("marks"), GP32())
	windows := Mem{Base: copyOf(state.Offset(windowsOffset))}
	views, sums := Mem{Base: copyOf(state.Offset(viewsOffset))}, Mem{Base: copyOf(state.Offset(sumsOffset))}
	totals, nothing := w.loadRow(state, rowBytes), w.zero()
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
			side, offset := part*int(w)/vectorBytes, part*int(w)%vectorBytes
			place := w.part(sums.Idx(slot, 1), part)
			before := w.load(place)
			after := apply(VPADDW, apply(VPSUBW, before, old[side].Offset(offset)), fresh[side].Offset(offset))
			w.move(after, place)
			VPADDW(apply(VPSUBW, apply(VPMAXSW, after, nothing), apply(VPMAXSW, before, nothing)), total, total)
		}
		ADDQ(Imm(4), touch.Base)
	})
	for part, total := range totals {
		w.move(total, w.part(state, part))
	}
	finish()
}

func layerKernel(w width) {
	output, input := Mem{Base: parameter("output")}, Mem{Base: Load(Param("inputs").Base(), GP64())}
	sums := w.loadRow(Mem{Base: parameter("bias")}, rowBytes)
	pair, count := slice("pairs")
	repeat("pair", count, func() {
		both := w.vector()
		VPBROADCASTD(input, both)
		for part, sum := range sums {
			VPADDD(apply(VPMADDWD, both, w.part(pair, part)), sum, sum)
		}
		ADDQ(Imm(4), input.Base)
		ADDQ(U32(rowBytes), pair.Base)
	})
	floor := YMM()
	VMOVD(Load(Param("floor"), GP32()), floor.AsX())
	VPBROADCASTW(floor.AsX(), floor)
	for _, sum := range sums {
		VPSRAD(Imm(layerShift), sum, sum)
	}
	for half := range 2 {
		packed := YMM()
		if w == wide {
			VPMOVSDW(sums[half], packed)
		} else {
			VPACKSSDW(sums[2*half+1], sums[2*half], packed)
			// Packing works within each half of a register, which leaves the middle quarters swapped.
			VPERMQ(Imm(0b11_01_10_00), packed, packed)
		}
		VMOVDQU(apply(VPMAXSW, packed, floor), narrow.part(output, half))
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

// addToNarrow adds vectors of 32-bit numbers, and the halves of a wide sum.
func addToNarrow(vectors []VecVirtual) VecVirtual {
	if half := len(vectors) / 2; half > 0 {
		var sums []VecVirtual
		for index := range half {
			sums = append(sums, apply(VPADDD, vectors[index], vectors[half+index]))
		}
		return addToNarrow(sums)
	}
	if widthOf(vectors[0]) == narrow {
		return vectors[0]
	}
	upper := YMM()
	VEXTRACTI64X4(Imm(1), vectors[0], upper)
	return apply(VPADDD, upper, vectors[0].AsY())
}

// dotKernel has too little work for a wide twin.
func dotKernel() {
	kernel("Dot", "func(left, right *byte) int32", "vectors", false)
	left, right := Mem{Base: parameter("left")}, Mem{Base: parameter("right")}
	products := apply(VPADDD, apply(VPMADDWD, load(left), right), apply(VPMADDWD, load(left.Offset(32)), right.Offset(32)))
	sum := GP32()
	VMOVD(addAcross(VPADDD, products), sum)
	Store(sum, ReturnIndex(0))
	finish()
}

func rankKernel(w width) {
	state, rank := Mem{Base: parameter("s")}, Mem{Base: Load(Param("ranks").Base(), GP64())}
	wishes, nothing := w.loadRow(Mem{Base: parameter("wishes")}, rowBytes), w.zero()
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
		var products []VecVirtual
		for part, wish := range wishes {
			products = append(products, apply(VPMADDWD, apply(VPMAXSW, nothing, w.part(sums.Idx(number, 1), part)), wish))
		}
		sum := addAcross(VPADDD, addToNarrow(products))
		VPSRAD(Imm(rankShift), sum, sum)
		VMOVD(sum, rank)
		ADDQ(Imm(2), move.Base)
		ADDQ(Imm(4), rank.Base)
	})
	finish()
}
