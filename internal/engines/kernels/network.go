package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of network.state and network.layer, and the network's shifts.
const (
	vectorShift = 6
	vectorBytes = 1 << vectorShift
	// rowBytes holds the vectors of both sides, or one of 32-bit numbers.
	rowBytes      = 1 << sumsShift
	sumsShift     = vectorShift + 1
	windowsOffset = rowBytes
	viewsOffset   = windowsOffset + 8
	rowsOffset    = viewsOffset + 24
	rowOfOffset   = rowsOffset + 24
	columnsOffset = rowOfOffset + 24
	pairsOffset   = rowBytes
	floorOffset   = pairsOffset + 24
	layerShift    = 12
	rankShift     = 7
)

// laneZero is what a row holds for 0.
var laneZero Mem

func networkKernels() {
	laneZero = constant("laneZero", 0x8000_8000_8000_8000)
	kernelOfBothWidths("Change", "func(s *byte, touches []uint32, replaced *uint16, first int, marks uint32)", changeKernel)
	kernelOfBothWidths("Layer", "func(l, output *byte, inputs []int16)", layerKernel)
	kernelOfBothWidths("Rank", "func(s, rankWeights *byte, ranks []int32, moves []uint16)", rankKernel)
	dotKernel()
}

// vectorOf finds the vector of the low window in a network.Views, and shifts the other one down.
func vectorOf(windows Mem, views GPVirtual) Mem {
	window := GP64()
	MOVWLZX(views.As16(), window.As32())
	SHRL(Imm(16), views.As32())
	SHLQ(Imm(vectorShift), window)
	return windows.Idx(window, 1)
}

func changeKernel(w width) {
	state := Mem{Base: parameter("s")}
	touch, count := slice("touches")
	replaced, next := Mem{Base: parameter("replaced")}, parameter("first")
	windows, views := Mem{Base: copyOf(state.Offset(windowsOffset))}, Mem{Base: copyOf(state.Offset(viewsOffset))}
	rows, rowOf := Mem{Base: copyOf(state.Offset(rowsOffset))}, Mem{Base: copyOf(state.Offset(rowOfOffset))}
	totals, nothing := w.loadRow(state, rowBytes), w.broadcast(laneZero)
	repeat("touch", count, func() {
		slot, was, now := GP64(), GP64(), GP64()
		MOVWLZX(touch, slot.As32())
		MOVWLZX(touch.Offset(2), now.As32())
		MOVL(views.Idx(slot, 4), was.As32())
		IMULL(placeOf("marks"), now.As32())
		ADDL(was.As32(), now.As32())
		MOVL(now.As32(), views.Idx(slot, 4))

		from := GP64()
		SHRQ(Imm(2), slot)
		MOVWLZX(rowOf.Idx(slot, 2), from.As32())
		MOVW(from.As16(), replaced)
		MOVW(next.(GPVirtual).As16(), rowOf.Idx(slot, 2))
		to := copyOf(next)
		SHLQ(Imm(sumsShift), from)
		SHLQ(Imm(sumsShift), to)
		for side := range 2 {
			old, fresh := vectorOf(windows, was), vectorOf(windows, now)
			for part := range vectorBytes / int(w) {
				place := side*vectorBytes/int(w) + part
				before := w.load(w.part(rows.Idx(from, 1), place))
				after := apply(VPADDW, apply(VPSUBW, before, w.part(old, part)), w.part(fresh, part))
				w.move(after, w.part(rows.Idx(to, 1), place))
				VPADDW(apply(VPSUBW, apply(VPMAXUW, after, nothing), apply(VPMAXUW, before, nothing)), totals[place], totals[place])
			}
		}
		ADDQ(Imm(4), touch.Base)
		ADDQ(Imm(2), replaced.Base)
		INCQ(next)
	})
	state = Mem{Base: parameter("s")}
	for part, total := range totals {
		w.move(total, w.part(state, part))
	}
	finish()
}

func layerKernel(w width) {
	layer, output := Mem{Base: parameter("l")}, Mem{Base: parameter("output")}
	input := sliceStart("inputs")
	pair, count := Mem{Base: copyOf(layer.Offset(pairsOffset))}, copyOf(layer.Offset(pairsOffset+8))
	sums := w.loadRow(layer, rowBytes)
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
	VPBROADCASTW(layer.Offset(floorOffset), floor)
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
	kernel("Dot", "func(left, right *byte) int32")
	left, right := Mem{Base: parameter("left")}, Mem{Base: parameter("right")}
	products := apply(VPADDD, apply(VPMADDWD, load(left), right), apply(VPMADDWD, load(left.Offset(32)), right.Offset(32)))
	sum := GP32()
	VMOVD(addAcross(VPADDD, products), sum)
	Store(sum, ReturnIndex(0))
	finish()
}

func rankKernel(w width) {
	state, rank := Mem{Base: parameter("s")}, sliceStart("ranks")
	rankWeights, nothing := w.loadRow(Mem{Base: parameter("rankWeights")}, rowBytes), w.broadcast(laneZero)
	move, count := slice("moves")
	rows, rowOf := Mem{Base: copyOf(state.Offset(rowsOffset))}, Mem{Base: copyOf(state.Offset(rowOfOffset))}
	columns := copyOf(state.Offset(columnsOffset))
	repeat("move", count, func() {
		number := GP64()
		MOVWQZX(move, number)
		column := copyOf(number)
		ANDQ(Imm(31), column)
		SHRQ(Imm(5), number)
		IMULQ(columns, number)
		ADDQ(column, number)
		MOVWQZX(rowOf.Idx(number, 2), number)
		SHLQ(Imm(sumsShift), number)
		var products []VecVirtual
		for part, weights := range rankWeights {
			products = append(products, apply(VPMADDWD, apply(VPSUBUSW, w.load(w.part(rows.Idx(number, 1), part)), nothing), weights))
		}
		sum := addAcross(VPADDD, addToNarrow(products))
		VPSRAD(Imm(rankShift), sum, sum)
		VMOVD(sum, rank)
		ADDQ(Imm(2), move.Base)
		ADDQ(Imm(4), rank.Base)
	})
	finish()
}
