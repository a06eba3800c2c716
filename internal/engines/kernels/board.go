package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of bitboard.lookups and bitboard.Child, and the costs of a child.
const (
	aboveOffset     = 0
	belowOffset     = aboveOffset + 64*32
	quadrantsOffset = belowOffset + 64*32
	lastFlipsOffset = quadrantsOffset + 64*8
	cellCostsOffset = lastFlipsOffset + 8*256

	childSize                            = 24
	childFlips, childReplies             = 0, 8
	childCell, childCost                 = 16, 20
	replyShift, frontierScale, evenScale = 4, 8, 8
)

// Constants of the kernels. A vector holds a set of cells once for each axis.
var steps, doubleSteps, quadrupleSteps, runCells, corners, notCornerDiagonals, singleCells Mem

func bitboardKernels() {
	const inner = 0x7e7e7e7e7e7e7e7e
	steps = constant("steps", 8, 9, 7, 1)
	doubleSteps = constant("doubleSteps", 16, 18, 14, 2)
	quadrupleSteps = constant("quadrupleSteps", 32, 36, 28, 4)
	runCells = constant("runCells", 1<<64-1, inner, inner, inner)
	corners = constant("corners", 0x8100000000000081)
	notCornerDiagonals = constant("notCornerDiagonals", ^uint64(0x0042000000004200))
	var singles []uint64
	for cell := range 64 {
		singles = append(singles, 1<<cell)
	}
	singleCells = constant("singleCells", singles...)

	boardKernel("Moves", "func(own, other uint64) uint64", false, movesKernel)
	boardKernel("Mobility", "func(own, other uint64) (ownMoves, otherMoves int)", false, mobilityKernel)
	boardKernel("Flips", "func(own, other uint64, cell int) uint64", false, flipsKernel)
	boardKernel("Expand", "func(own, other, moves, odd uint64, children *byte) int", false, expandKernel)
	boardKernel("SolveLast", "func(own, other, odd uint64, alpha int) (score, nodes int)", true, solveLastKernel)
}

// board holds each side's discs in all four lanes. Four lanes are all that it
// needs, so AVX-512 brings it no wider vectors, only better instructions.
type board struct {
	own, other VecVirtual
	logic
}

// boardKernel writes a kernel whose first parameters are a board, for AVX2 and for AVX-512.
func boardKernel(name, signature string, needsFrame bool, body func(given board)) {
	kernelOfBothSets(name, signature, needsFrame, func(avx512 bool) {
		body(board{broadcastParameter("own"), broadcastParameter("other"), logic{avx512}})
	})
}

func addressOf(data Mem) Mem {
	base := GP64()
	LEAQ(data, base)
	return Mem{Base: base}
}

// union joins the four lanes into one set.
func union(lanes VecVirtual) GPVirtual {
	half, quarter := XMM(), XMM()
	VEXTRACTI128(Imm(1), lanes, half)
	VPOR(half, lanes.AsX(), half)
	VPUNPCKHQDQ(half, half, quarter)
	VPOR(half, quarter, quarter)
	return scalar(quarter)
}

// unionInAllLanes is like union, but stays in a vector.
func unionInAllLanes(lanes VecVirtual) VecVirtual {
	const swapHalves = 0x4e
	pairs := or(lanes, apply(VPSHUFD, lanes, Imm(swapHalves)))
	swapped := YMM()
	VPERM2I128(Imm(1), pairs, pairs, swapped)
	return or(pairs, swapped)
}

func scalar(lanes VecVirtual) GPVirtual {
	cells := GP64()
	VMOVQ(lanes.AsX(), cells)
	return cells
}

func (b board) onlyEmpty(cells VecVirtual) GPVirtual {
	return union(b.withoutEither(cells, b.own, b.other))
}

func (b board) moves() GPVirtual {
	step, doubleStep := load(steps), load(doubleSteps)
	runs := and(b.other, runCells)
	pairsUp := and(runs, apply(VPSLLVQ, runs, step))
	beyond := func(shift func(...Op), pairs VecVirtual) VecVirtual {
		reached := and(runs, apply(shift, b.own, step))
		reached = b.orBoth(reached, runs, apply(shift, reached, step))
		for range 2 {
			reached = b.orBoth(reached, pairs, apply(shift, reached, doubleStep))
		}
		return apply(shift, reached, step)
	}
	return b.onlyEmpty(or(beyond(VPSLLVQ, pairsUp), beyond(VPSRLVQ, apply(VPSRLVQ, pairsUp, step))))
}

// rays are the cells above and below a cell, along each axis.
func rays(tables Mem, cell Register) (above, below VecVirtual) {
	offset := copyOf(cell)
	SHLQ(Imm(5), offset)
	return load(tables.Offset(aboveOffset).Idx(offset, 1)), load(tables.Offset(belowOffset).Idx(offset, 1))
}

// flips leaves each axis's flipped discs in its own lane.
func (b board) flips(tables Mem, cell Register) VecVirtual {
	above, below := rays(tables, cell)

	// Upwards, the run ends at the lowest cell that is not the opponent's.
	stops := apply(VPANDN, b.other, above)
	nearest := b.all(apply(VPSUBQ, zero(), stops), stops, b.own)
	// Negating sets every bit from the nearest up; with no bracket, the comparison sets them all.
	upwards := b.withoutEither(above, apply(VPSUBQ, zero(), nearest), apply(VPCMPEQQ, nearest, zero()))

	if b.avx512 {
		// Downwards, a count of leading zeros finds the highest cell that is not the opponent's.
		distance := YMM()
		VPLZCNTQ(apply(VPANDN, b.other, below), distance)
		bracket := and(apply(VPSRLVQ, broadcast(singleCells.Offset(63*8)), distance), b.own)
		return b.orBoth(upwards, apply(VPSUBQ, zero(), bracket), and(below, b.other))
	}
	// Downwards, it is bracketed if the highest own disc lies above the highest empty cell.
	hidden := and(b.own, below)
	bracketed := apply(VPCMPGTQ, hidden, apply(VPANDN, or(b.own, b.other), below))
	for _, distance := range []Mem{steps, doubleSteps, quadrupleSteps} {
		hidden = or(hidden, apply(VPSRLVQ, hidden, distance))
	}
	return or(upwards, apply(VPANDN, hidden, and(below, bracketed)))
}

// after needs the flips in all lanes.
func (b board) after(cell Register, flips VecVirtual) board {
	disc := broadcast(addressOf(singleCells).Idx(cell, 8))
	return board{apply(VPXOR, b.other, flips), b.any(disc, b.own, flips), b.logic}
}

func movesKernel(given board) {
	Store(given.moves(), ReturnIndex(0))
	finish()
}

func mobilityKernel(given board) {
	Store(population(given.moves()), ReturnIndex(0))
	Store(population(board{given.other, given.own, given.logic}.moves()), ReturnIndex(1))
	finish()
}

func flipsKernel(given board) {
	Store(union(given.flips(addressOf(global("tables")), parameter("cell"))), ReturnIndex(0))
	finish()
}

func expandKernel(given board) {
	tables := addressOf(global("tables"))
	moves, even, child := parameter("moves"), parameter("odd"), Mem{Base: parameter("children")}
	NOTQ(even)
	Store(population(moves), ReturnIndex(0))
	JMP(LabelRef("more"))

	Label("child")
	cell := GP64()
	TZCNTQ(moves, cell)
	BLSRQ(moves, moves)
	flips := unionInAllLanes(given.flips(tables, cell))
	next := given.after(cell, flips)
	replies := next.moves()
	VMOVQ(flips.AsX(), child.Offset(childFlips))
	MOVQ(replies, child.Offset(childReplies))
	MOVL(cell.As32(), child.Offset(childCell))
	MOVL(childCostOf(next, tables, cell, replies, even).As32(), child.Offset(childCost))
	ADDQ(Imm(childSize), child.Base)

	Label("more")
	TESTQ(moves, moves)
	JNE(LabelRef("child"))
	finish()
}

func childCostOf(next board, tables Mem, cell, replies, even Register) GPVirtual {
	cost, part := population(replies), copyOf(replies)
	ANDQ(corners, part)
	ADDQ(population(part), cost)
	SHLQ(Imm(replyShift), cost)

	exposed := and(next.other, runCells)
	frontier := next.onlyEmpty(or(apply(VPSLLVQ, exposed, steps), apply(VPSRLVQ, exposed, steps)))
	LEAQ(Mem{Base: cost}.Idx(population(frontier), frontierScale), cost)

	SHRXQ(cell, even, part)
	ANDQ(Imm(1), part)
	LEAQ(Mem{Base: cost}.Idx(part, evenScale), cost)

	MOVBQZX(tables.Offset(cellCostsOffset).Idx(cell, 1), part)
	ADDQ(part, cost)
	return cost
}
