package search

import (
	"sync/atomic"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// node is the state of the search at one board. Each worker has one for every
// number of empty cells, so that searching allocates nothing.
type node struct {
	features    pattern.Features
	board       bitboard.Board
	alpha, beta Value
	depth       Depth
	best        Value
	bestCell    int

	// The first tried of the count children have been handed out.
	tried, count int
	children     bitboard.Children
	// line is the best play from here. It holds only after a search with an
	// open window whose value fell inside it.
	line Line

	// These serve while several workers share the node, under the team's lock.
	parent  *node
	helpers int
	refuted atomic.Bool
}

// Line is a sequence of moves, without its passes.
type Line struct {
	length int
	cells  [bitboard.Cells]uint8
}

// Cells lists the moves.
func (l *Line) Cells() []uint8 { return l.cells[:l.length] }

func (l *Line) set(first int, rest *Line) {
	l.cells[0] = uint8(first)
	l.length = 1 + copy(l.cells[1:], rest.Cells())
}

// takeCheapest moves the cheapest child to the front. Most nodes need only one
// or two, so sorting them all would be wasted.
func takeCheapest(children []bitboard.Child) *bitboard.Child {
	// With the index below the cost, a plain minimum finds both, without branches.
	minKey := children[0].Cost * bitboard.Cells
	for index := 1; index < len(children); index++ {
		minKey = min(minKey, children[index].Cost*bitboard.Cells+int32(index))
	}
	cheapest := minKey & (bitboard.Cells - 1)
	children[0], children[cheapest] = children[cheapest], children[0]
	return &children[0]
}

func (n *node) open() bool { return n.tried < n.count && n.best < n.beta }

func (n *node) take() *bitboard.Child {
	n.tried++
	return takeCheapest(n.children[n.tried-1 : n.count])
}

// note takes in the value of a move, and the line that follows it.
func (n *node) note(cell int, value Value, rest *Line) {
	if value <= n.best {
		return
	}
	n.best = value
	if value > n.alpha {
		n.bestCell = cell
		if value < n.beta {
			n.alpha = value
			n.line.set(cell, rest)
		}
	}
}
