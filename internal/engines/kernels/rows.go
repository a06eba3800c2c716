package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A rows.Row is 32 floats.
const rowShift = 7

func rowKernels() {
	combineKernel()
	projectKernel()
	spreadKernel()
	gatherKernel()
	scatterKernel()
	gateKernel()
	adamKernel()
	addPickedKernel()
	spreadPickedKernel()
}

func broadcastFloat(source Mem) VecVirtual {
	vector := YMM()
	VBROADCASTSS(source, vector)
	return vector
}

// loadFour loads four vectors in a row.
func loadFour(source Mem) [4]VecVirtual {
	return [4]VecVirtual(narrow.loadRow(source, 4*int(narrow)))
}

func storeFour(parts [4]VecVirtual, target Mem) {
	for part, vector := range parts {
		VMOVUPS(vector, target.Offset(32*part))
	}
}

func nextRow(rows ...Mem) {
	for _, row := range rows {
		ADDQ(U32(1<<rowShift), row.Base)
	}
}

func combineKernel() {
	kernel("Combine", "func(sum *byte, rows []byte, factors []float32)")
	result, factor := Mem{Base: parameter("sum")}, sliceStart("factors")
	row, count := slice("rows")
	sums := loadFour(result)
	repeat("row", count, func() {
		times := broadcastFloat(factor)
		for part, sum := range sums {
			VFMADD231PS(row.Offset(32*part), times, sum)
		}
		nextRow(row)
		ADDQ(Imm(4), factor.Base)
	})
	storeFour(sums, result)
	finish()
}

func projectKernel() {
	kernel("Project", "func(sums []float32, rows []byte, onto *byte)")
	result, onto := sliceStart("sums"), loadFour(Mem{Base: parameter("onto")})
	row, count := slice("rows")
	repeat("row", count, func() {
		products := apply(VMULPS, onto[0], row)
		for part := 1; part < len(onto); part++ {
			VFMADD231PS(row.Offset(32*part), onto[part], products)
		}
		sum := addAcross(VADDPS, products)
		VADDSS(result, sum, sum)
		VMOVSS(sum, result)
		nextRow(row)
		ADDQ(Imm(4), result.Base)
	})
	finish()
}

func spreadKernel() {
	kernel("Spread", "func(rows []byte, factors []float32, what *byte)")
	factor, what := sliceStart("factors"), loadFour(Mem{Base: parameter("what")})
	row, count := slice("rows")
	repeat("row", count, func() {
		times, sums := broadcastFloat(factor), loadFour(row)
		for part, sum := range sums {
			VFMADD231PS(what[part], times, sum)
		}
		storeFour(sums, row)
		nextRow(row)
		ADDQ(Imm(4), factor.Base)
	})
	finish()
}

// eachPicked visits the four rows of a table that a rows.Pick names, and steps to the next pick.
func eachPicked(table, pick Mem, visit func(row Mem)) {
	for index := range 4 {
		offset := GP64()
		MOVWQZX(pick.Offset(2*index), offset)
		SHLQ(Imm(rowShift), offset)
		visit(table.Idx(offset, 1))
	}
	ADDQ(Imm(8), pick.Base)
}

func gatherKernel() {
	kernel("Gather", "func(sums, table []byte, picks []uint64, floor, rounder float32)")
	result, table := sliceStart("sums"), sliceStart("table")
	pick, count := slice("picks")
	floor, rounder := broadcastFloat(placeOf("floor")), broadcastFloat(placeOf("rounder"))
	repeat("pick", count, func() {
		sums := [4]VecVirtual{zero(), zero(), zero(), zero()}
		eachPicked(table, pick, func(row Mem) {
			for part, sum := range sums {
				VADDPS(row.Offset(32*part), sum, sum)
			}
		})
		for part, sum := range sums {
			sums[part] = apply(VMAXPS, apply(VSUBPS, apply(VADDPS, sum, rounder), rounder), floor)
		}
		storeFour(sums, result)
		nextRow(result)
	})
	finish()
}

func scatterKernel() {
	kernel("Scatter", "func(table, rows []byte, picks []uint64)")
	table, source := sliceStart("table"), sliceStart("rows")
	pick, count := slice("picks")
	repeat("pick", count, func() {
		parts := loadFour(source)
		eachPicked(table, pick, func(row Mem) {
			for part, vector := range parts {
				VMOVUPS(apply(VADDPS, vector, row.Offset(32*part)), row.Offset(32*part))
			}
		})
		nextRow(source)
	})
	finish()
}

func gateKernel() {
	kernel("Gate", "func(rows []byte, base *byte, factors []float32, what *byte)")
	base, factor, what := loadFour(Mem{Base: parameter("base")}), sliceStart("factors"), loadFour(Mem{Base: parameter("what")})
	row, count := slice("rows")
	nothing := zero()
	repeat("row", count, func() {
		times := broadcastFloat(factor)
		for part := range base {
			const less = 1
			positive := YMM()
			VCMPPS(Imm(less), row.Offset(32*part), nothing, positive)
			VMOVUPS(and(apply(VADDPS, apply(VMULPS, what[part], times), base[part]), positive), row.Offset(32*part))
		}
		nextRow(row)
		ADDQ(Imm(4), factor.Base)
	})
	finish()
}

func adamKernel() {
	kernel("Adam", "func(weights, slopes, means, squares []byte, step *byte)")
	weight, count := slice("weights")
	slope, mean, square, step := sliceStart("slopes"), sliceStart("means"), sliceStart("squares"), Mem{Base: parameter("step")}
	field := func(index int) VecVirtual { return broadcastFloat(step.Offset(4 * index)) }
	rate, keep, meanShare, squareShare, damping, tiny := field(0), field(1), field(2), field(3), field(4), field(5)
	// approach moves a running average towards a new value.
	approach := func(average Mem, value, share VecVirtual) VecVirtual {
		moved := load(average)
		VFMADD231PS(apply(VSUBPS, value, moved), share, moved)
		VMOVUPS(moved, average)
		return moved
	}
	repeat("row", count, func() {
		for offset := 0; offset < 1<<rowShift; offset += 32 {
			now := apply(VADDPS, tiny, slope.Offset(offset))
			VMOVUPS(zero(), slope.Offset(offset))
			direction, spread := approach(mean.Offset(offset), now, meanShare), approach(square.Offset(offset), apply(VMULPS, now, now), squareShare)
			VSQRTPS(spread, spread)
			change := apply(VDIVPS, apply(VMULPS, direction, rate), apply(VADDPS, spread, damping))
			VMOVUPS(apply(VSUBPS, apply(VMULPS, keep, weight.Offset(offset)), change), weight.Offset(offset))
		}
		nextRow(weight, slope, mean, square)
	})
	finish()
}

// nextWide finds the rows.Wide of a pick, and steps to the next pick.
func nextWide(table, pick Mem) Mem {
	offset := GP64()
	MOVLQZX(pick, offset)
	SHLQ(Imm(rowShift+1), offset)
	ADDQ(Imm(4), pick.Base)
	return table.Idx(offset, 1)
}

func addPickedKernel() {
	kernel("AddPicked", "func(sum *byte, table []byte, picks []int32)")
	result, table := Mem{Base: parameter("sum")}, sliceStart("table")
	pick, count := slice("picks")
	sums := narrow.loadRow(result, 2<<rowShift)
	repeat("pick", count, func() {
		row := nextWide(table, pick)
		for part, sum := range sums {
			VADDPS(narrow.part(row, part), sum, sum)
		}
	})
	for part, sum := range sums {
		VMOVUPS(sum, narrow.part(result, part))
	}
	finish()
}

func spreadPickedKernel() {
	kernel("SpreadPicked", "func(table []byte, picks []int32, factors []float32, what *byte, limit float32)")
	table, factor, what := sliceStart("table"), sliceStart("factors"), narrow.loadRow(Mem{Base: parameter("what")}, 2<<rowShift)
	pick, count := slice("picks")
	upper := broadcastFloat(placeOf("limit"))
	lower := apply(VSUBPS, zero(), upper)
	repeat("pick", count, func() {
		row, times := nextWide(table, pick), broadcastFloat(factor)
		for part, vector := range what {
			sum := load(narrow.part(row, part))
			VFMADD231PS(vector, times, sum)
			VMOVUPS(apply(VMINPS, apply(VMAXPS, sum, lower), upper), narrow.part(row, part))
		}
		ADDQ(Imm(4), factor.Base)
	})
	finish()
}
