package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of pattern.layout, pattern.Features and pattern.Head, and the network's range.
const (
	shapes, turns  = 12, 4
	featureVectors = 3
	featuresSize   = 32 * featureVectors
	rowSize        = 256 * featuresSize
	cellsOffset    = 8 * rowSize
	originsOffset  = cellsOffset + 64*featuresSize
	patternShift   = 6
	weightsOffset  = 32
	maxActivation  = 96
	// So many rows can be added before a byte overflows.
	rowsPerByteSum = 4
)

var activationLimit Mem

func patternKernels() {
	advanceKernel()
	activationLimit = constant("activationLimit", maxActivation*0x0001_0001_0001_0001)
	kernelOfBothWidths("Sum", "func(layout, features, rows, head, own, other *byte) int", sumKernel)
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

// quarters is a pattern.Row, or sums of such rows, in one or two vectors.
type quarters []VecVirtual

func (q quarters) with(instruction func(...Op), other func(part int) Op) (result quarters) {
	for part, vector := range q {
		result = append(result, apply(instruction, vector, other(part)))
	}
	return result
}

func (q quarters) part(index int) Op { return q[index] }

// turned moves each quarter to the place of the next.
func (q quarters) turned() quarters {
	if len(q) == 1 {
		result := ZMM()
		VALIGNQ(Imm(6), q[0], q[0], result)
		return quarters{result}
	}
	first, second := YMM(), YMM()
	VPERM2I128(Imm(0x21), q[0], q[1], first)
	VPERM2I128(Imm(0x21), q[1], q[0], second)
	return quarters{first, second}
}

// inEachQuarter repeats half of a pattern.Vector.
func (w width) inEachQuarter(half Mem) VecVirtual {
	vector := w.vector()
	if w == wide {
		VBROADCASTI32X4(half, vector)
	} else {
		VBROADCASTI128(half, vector)
	}
	return vector
}

// byOneByte is the operand of a shift by eight bits.
func byOneByte(int) Op { return Imm(8) }

// sumPatterns adds up the rows of all groups as words, and their high bytes apart.
// It takes the last turn first, and turns the sums before each next one.
func sumPatterns(w width) (all, high quarters) {
	layout, numbers, rows := Mem{Base: parameter("layout")}, Mem{Base: parameter("features")}, Mem{Base: parameter("rows")}
	rowOf := func(shape, turn int) Mem {
		place := GP64()
		MOVWLZX(numbers.Offset(8*shape+2*turn), place.As32())
		ADDQ(layout.Offset(originsOffset+8*shape), place)
		SHLQ(Imm(patternShift), place)
		return rows.Idx(place, 1)
	}
	for turn := turns - 1; turn >= 0; turn-- {
		if all != nil {
			all, high = all.turned(), high.turned()
		}
		for first := 0; first < shapes; first += rowsPerByteSum {
			bytes := quarters(w.loadRow(rowOf(first, turn), 1<<patternShift))
			for shape := first + 1; shape < first+rowsPerByteSum; shape++ {
				row := rowOf(shape, turn)
				bytes = bytes.with(VPADDB, func(part int) Op { return w.part(row, part) })
			}
			if all == nil {
				all, high = bytes, bytes.with(VPSRLW, byOneByte)
			} else {
				all, high = all.with(VPADDW, bytes.part), high.with(VPADDW, bytes.with(VPSRLW, byOneByte).part)
			}
		}
	}
	return all, high
}

func sumKernel(w width) {
	all, high := sumPatterns(w)
	low := all.with(VPSUBW, high.with(VPSLLW, byOneByte).part)
	head, own, other := Mem{Base: parameter("head")}, Mem{Base: parameter("own")}, Mem{Base: parameter("other")}
	nothing, limit := w.zero(), w.broadcast(activationLimit)
	var products []VecVirtual
	for half, sums := range []quarters{low, high} {
		read := func(vector Mem) VecVirtual { return w.inEachQuarter(vector.Offset(16 * half)) }
		bias, weights := apply(VPADDW, apply(VPADDW, read(head), read(own)), read(other)), read(head.Offset(weightsOffset))
		for _, sum := range sums {
			activation := apply(VPMINSW, apply(VPMAXSW, apply(VPADDW, sum, bias), nothing), limit)
			products = append(products, apply(VPMADDWD, apply(VPMULLW, activation, weights), activation))
		}
	}
	sum := GP64()
	VMOVD(addAcross(VPADDD, addToNarrow(products)), sum.As32())
	MOVLQSX(sum.As32(), sum)
	Store(sum, ReturnIndex(0))
	finish()
}
