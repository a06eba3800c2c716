package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of pattern.layout and pattern.Features.
const (
	shapes, longDiagonal = 12, 7
	featureVectors       = 3
	featuresSize         = 32 * featureVectors
	rowSize              = 256 * featuresSize
	cellsOffset          = 8 * rowSize
	originsOffset        = cellsOffset + 64*featuresSize
)

func patternKernels() {
	advanceKernel()
	sumKernel()
}

// features are the numbers of all groups, sixteen to a vector.
type features [featureVectors]VecVirtual

// entry is the address of one Features in an array of them. It spoils index.
func entry(array Mem, index Register) Mem {
	LEAQ(Mem{Base: index}.Idx(index, featureVectors-1), index)
	SHLQ(Imm(5), index)
	return array.Idx(index, 1)
}

// sumRows adds up the places of a set of cells. Taking every row, empty or
// not, is quicker than a loop whose length cannot be predicted.
func sumRows(layout Mem, name string) (sum features) {
	cells := GP64()
	Load(Param(name), cells)
	for row := range 8 {
		discs := GP64()
		MOVBQZX(cells.As8(), discs)
		SHRQ(Imm(8), cells)
		places := entry(layout.Offset(row*rowSize), discs)
		for part := range sum {
			if row == 0 {
				sum[part] = load(places.Offset(32 * part))
			} else {
				VPADDW(places.Offset(32*part), sum[part], sum[part])
			}
		}
	}
	return sum
}

func advanceKernel() {
	kernel("Advance", "func(layout, after, before *byte, cell int, flips uint64)")
	layout, after, before := Mem{Base: parameter("layout")}, Mem{Base: parameter("after")}, Mem{Base: parameter("before")}
	disc := entry(layout.Offset(cellsOffset), parameter("cell"))
	for part, flipped := range sumRows(layout, "flips") {
		negated := apply(VPSUBW, apply(VPSUBW, zero(), before.Offset(32*part)), disc.Offset(32*part))
		VMOVDQU(apply(VPSUBW, negated, apply(VPADDW, flipped, flipped)), after.Offset(32*part))
	}
	finish()
}

// sumKernel loads the weights one by one: a gather is no quicker on some
// processors, and far slower on others.
func sumKernel() {
	kernel("Sum", "func(layout, features, weights *byte) int")
	layout, numbers, weights := Mem{Base: parameter("layout")}, Mem{Base: parameter("features")}, parameter("weights")
	sums := [2]GPVirtual{GP64(), GP64()}
	for shape := range shapes {
		origin := copyOf(layout.Offset(originsOffset + 8*shape))
		ADDQ(weights, origin)
		for image := range 4 {
			if shape == longDiagonal && image >= 2 {
				break
			}
			weight := GP64()
			MOVWLZX(numbers.Offset(8*shape+2*image), weight.As32())
			MOVBQSX(Mem{Base: origin}.Idx(weight, 1), weight)
			if shape == 0 && image < len(sums) {
				MOVQ(weight, sums[image])
			} else {
				ADDQ(weight, sums[image%len(sums)])
			}
		}
	}
	ADDQ(sums[1], sums[0])
	Store(sums[0], ReturnIndex(0))
	RET()
}
