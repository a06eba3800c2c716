package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	// lastCells is bitboard.LastCells.
	lastCells = 6
	// With fewer empty cells than this, trying each is cheaper than finding the moves.
	findMovesFrom = 4
	noScore       = -65
)

// solver writes the search of the last cells as nested loops, one for each
// number of empty cells. All levels share these registers, and each keeps its
// own copy of them on the stack.
type solver struct {
	board
	empty, odd, alpha Register
	score, nodes      GPVirtual
	tables            Mem
}

// level is the stack of one loop.
type level struct {
	empties                                              int
	own, other, empty, odd, alpha, untried, best, passed Mem
}

func (l level) label(name string) string { return fmt.Sprintf("%s%d", name, l.empties) }

func (l level) target(name string) LabelRef { return LabelRef(l.label(name)) }

func solveLastKernel(given board) {
	s := solver{
		board: given, empty: parameter("own"), odd: parameter("odd"), alpha: parameter("alpha"),
		score: GP64(), nodes: GP64(), tables: addressOf(global("tables")),
	}
	ORQ(parameter("other"), s.empty)
	NOTQ(s.empty)
	XORQ(s.nodes, s.nodes)
	s.solve(lastCells)
	Store(s.score, Return("score"))
	Store(s.nodes, Return("nodes"))
	finish()
}

func (s solver) solve(empties int) {
	Commentf("Empty cells: %d", empties)
	INCQ(s.nodes)
	if empties == 1 {
		s.lastCell()
		return
	}
	l := level{empties: empties}
	for _, slot := range []*Mem{&l.own, &l.other, &l.empty, &l.odd, &l.alpha, &l.untried, &l.best, &l.passed} {
		*slot = AllocLocal(8)
	}
	MOVQ(s.empty, l.empty)
	MOVQ(s.odd, l.odd)
	MOVQ(I32(0), l.passed)
	MOVQ(I32(noScore), l.best)

	Label(l.label("turn"))
	VMOVQ(s.own.AsX(), l.own)
	VMOVQ(s.other.AsX(), l.other)
	MOVQ(s.alpha, l.alpha)
	s.tryMoves(l)
	s.pass(l)

	Label(l.label("done"))
	// After a pass the slot holds -1, with which these two negate.
	XORQ(l.passed, s.score)
	SUBQ(l.passed, s.score)
}

// tryMoves leaves for "done" with the score, or falls through if there is no move.
func (s solver) tryMoves(l level) {
	untried := copyOf(s.empty)
	if l.empties >= findMovesFrom {
		untried = s.moves()
		TESTQ(untried, untried)
		JEQ(l.target("pass"))
	}
	Label(l.label("move"))
	cell := s.pick(untried, l.empties)
	BTRQ(cell, untried)
	flips := unionInAllLanes(s.flips(s.tables, cell))
	if l.empties < findMovesFrom {
		VPTEST(flips, flips)
		JEQ(l.target("next"))
	}
	MOVQ(untried, l.untried)
	s.play(cell, flips)
	s.solve(l.empties - 1)

	NEGQ(s.score)
	MOVQ(l.alpha, s.alpha)
	CMPQ(s.score, s.alpha)
	JGT(l.target("done"))
	CMPQ(s.score, l.best)
	CMOVQLT(l.best, s.score)
	MOVQ(s.score, l.best)
	VPBROADCASTQ(l.own, s.own)
	VPBROADCASTQ(l.other, s.other)
	MOVQ(l.empty, s.empty)
	MOVQ(l.odd, s.odd)
	MOVQ(l.untried, untried)

	Label(l.label("next"))
	TESTQ(untried, untried)
	JNE(l.target("move"))
	MOVQ(l.best, s.score)
	CMPQ(s.score, I8(noScore))
	JNE(l.target("done"))
}

// pick is bitboard.Promising. Two cells are not worth ordering.
func (s solver) pick(untried Register, empties int) GPVirtual {
	cell := copyOf(untried)
	if empties > 2 {
		for _, wanted := range []Op{s.odd, corners, notCornerDiagonals} {
			preferred := copyOf(cell)
			ANDQ(wanted, preferred)
			CMOVQNE(preferred, cell)
		}
	}
	TZCNTQ(cell, cell)
	return cell
}

func (s solver) play(cell Register, flips VecVirtual) {
	next := s.after(cell, flips)
	VMOVDQA(next.own, s.own)
	VMOVDQA(next.other, s.other)
	BTRQ(cell, s.empty)
	XORQ(s.tables.Offset(quadrantsOffset).Idx(cell, 8), s.odd)
	NOTQ(s.alpha)
}

// pass gives the other side its turn, or scores the game if it has passed too.
func (s solver) pass(l level) {
	Label(l.label("pass"))
	CMPQ(l.passed, Imm(0))
	JNE(l.target("over"))
	NOTQ(l.passed)
	NOTQ(s.alpha)
	VPBROADCASTQ(l.other, s.own)
	VPBROADCASTQ(l.own, s.other)
	JMP(l.target("turn"))

	Label(l.label("over"))
	POPCNTQ(l.own, s.score)
	SUBQ(population(l.other), s.score)
	won, lost := GP64(), GP64()
	LEAQ(Mem{Base: s.score, Disp: l.empties}, won)
	LEAQ(Mem{Base: s.score, Disp: -l.empties}, lost)
	CMOVQGT(won, s.score)
	CMOVQLT(lost, s.score)
}

// lastCell scores the game. Mostly the mover can take the cell.
func (s solver) lastCell() {
	cell := GP64()
	TZCNTQ(s.empty, cell)
	lines := or(rays(s.tables, cell))
	own := scalar(s.own)
	discs := population(own)

	gained := s.countFlips(s.own, lines, cell)
	LEAQ(Mem{Base: discs, Disp: 1}.Idx(gained, 1), s.score)
	TESTQ(gained, gained)
	JNE(LabelRef("counted"))

	// If nobody can move, the cell goes to the side with 32 discs or more.
	MOVQ(discs, s.score)
	SHRQ(Imm(5), s.score)
	ADDQ(discs, s.score)
	lost := s.countFlips(s.other, lines, cell)
	SUBQ(lost, discs)
	TESTQ(lost, lost)
	CMOVQNE(discs, s.score)

	Label("counted")
	LEAQ(Mem{Base: s.score, Disp: -64}.Idx(s.score, 1), s.score)
}

// countFlips looks up each of the four lines through the last cell.
func (s solver) countFlips(discs, lines VecVirtual, cell Register) GPVirtual {
	tableAt := func(place Register) Mem {
		SHLQ(Imm(8), place)
		ADDQ(s.tables.Base, place)
		return Mem{Base: place, Disp: lastFlipsOffset}
	}
	column, row := copyOf(cell), copyOf(cell)
	ANDQ(Imm(7), column)
	ANDQ(Imm(56), row)
	count := scalar(discs)
	SHRXQ(row, count, count)
	MOVBQZX(count.As8(), count)
	MOVBQZX(tableAt(column).Idx(count, 1), count)

	// The other lines have one cell in each row, so each byte of a lane gives one bit.
	packed := GP64()
	VPMOVMSKB(apply(VPCMPEQB, and(discs, lines), zero()), packed.As32())
	NOTL(packed.As32())
	SHRQ(Imm(3), row)
	table := tableAt(row)
	for range 3 {
		line := GP64()
		MOVBQZX(packed.As8(), line)
		MOVBQZX(table.Idx(line, 1), line)
		ADDQ(line, count)
		SHRQ(Imm(8), packed)
	}
	return count
}
