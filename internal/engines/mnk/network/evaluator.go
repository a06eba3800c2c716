package network

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// Evaluator runs a network on the positions of one board. It catches up with
// the board's moves only when asked, since most of them are never evaluated.
type Evaluator struct {
	state
	board *board.Board
	sight *Sight
	heads [2]*head
	// pieces is the position that was set, and followed the moves since.
	pieces   []game.Piece
	followed []step
}

// state is what the kernels work on. They know its layout.
type state struct {
	// total adds up each side's features over all cells.
	total   [2]Vector
	windows *[Windows]Vector
	views   [][Directions]Views
	// rows holds cells' features before they are cut at zero, each plus [laneZero].
	// The first are those of the position that was set. A stone writes the cells
	// that it changes to new rows, so taking it back needs no arithmetic.
	rows []row
	// rowOf tells each cell's present row.
	rowOf   []uint16
	columns int
}

// maxTouches is the most windows that a stone changes.
const maxTouches = Directions * len(Marks{})

// step is a stone that was followed, with what taking it back restores.
type step struct {
	stone    board.Stone
	total    [2]Vector
	replaced [maxTouches]uint16
}

// NewEvaluator makes an evaluator for a board that is still empty.
func (n *Network) NewEvaluator(rules *mnk.Rules, b *board.Board) *Evaluator {
	size := rules.Board()
	sight := NewSight(size)
	e := &Evaluator{
		state: state{windows: &n.Windows, views: sight.Views, rows: make([]row, size.Size()), rowOf: make([]uint16, size.Size(), board.Cells), columns: size.Columns},
		board: b, sight: sight, pieces: make([]game.Piece, size.Size()),
	}
	for number, through := range e.views {
		// Both sides see the empty board alike.
		var sum Vector
		for _, views := range through {
			for channel, weight := range &n.Windows[views.Of(board.X)] {
				sum[channel] += weight
			}
		}
		for index, word := range wordsOf(sum) {
			e.rows[number][board.X][index], e.rows[number][board.O][index] = word^zeros, word^zeros
		}
		e.rowOf[number] = uint16(number)
	}
	ofX, ofO := HeadFor(rules.Rule(), board.X), HeadFor(rules.Rule(), board.O)
	e.heads[board.X] = newHead(&n.Heads[ofX])
	if e.heads[board.O] = e.heads[board.X]; ofO != ofX {
		e.heads[board.O] = newHead(&n.Heads[ofO])
	}
	return e
}

// Set puts a position on the board.
func (e *Evaluator) Set(position game.Position) {
	e.board.Set(position)
	e.follow()
	counts := [...]Views{game.Empty: 0, marksOf[board.X], marksOf[board.O]}
	for number, piece := range position.Cells() {
		if was := e.pieces[number]; was != piece {
			e.change(number, counts[piece]-counts[was], new([maxTouches]uint16))
			for _, next := range e.sight.touches[number] {
				cell := next.slot / Directions
				e.rows[cell], e.rowOf[cell] = e.rows[e.rowOf[cell]], cell
			}
			e.rows, e.pieces[number] = e.rows[:len(e.pieces)], piece
		}
	}
}

// change adds marks to a cell, and notes which rows give way to new ones.
func (e *Evaluator) change(number int, marks Views, replaced *[maxTouches]uint16) {
	touches, first := e.sight.touches[number], len(e.rows)
	e.rows = slices.Grow(e.rows, len(touches))[:first+len(touches)]
	fastChange(&e.state, touches, replaced, first, marks)
}

// follow catches up with the moves made and taken back on the board, and then adds any more stones.
func (e *Evaluator) follow(more ...board.Stone) {
	// The board's list has spare capacity, so this does not allocate.
	played, shared := append(e.board.Played(), more...), 0
	for shared < min(len(played), len(e.followed)) && played[shared] == e.followed[shared].stone {
		shared++
	}
	for index := len(e.followed) - 1; index >= shared; index-- {
		e.takeBack(&e.followed[index])
	}
	e.followed = slices.Grow(e.followed[:shared], len(played)-shared)[:len(played)]
	for index := shared; index < len(played); index++ {
		next, stone := &e.followed[index], played[index]
		next.stone, next.total = stone, e.total
		e.change(e.sight.Number(stone.Cell), marksOf[stone.Side&1], &next.replaced)
	}
}

func (e *Evaluator) takeBack(last *step) {
	touches, marks := e.sight.touches[e.sight.Number(last.stone.Cell)], marksOf[last.stone.Side&1]
	// As arrays, these need no checks of bounds.
	views, rowOf := (*[board.Cells][Directions]Views)(e.views[:board.Cells]), (*[board.Cells]uint16)(e.rowOf[:board.Cells])
	replaced := last.replaced[:len(touches)]
	// Backwards, as the stone's own cell changed once for each direction.
	for index := len(touches) - 1; index >= 0; index-- {
		next := touches[index]
		cell := uint(next.slot) / Directions % board.Cells
		views[cell][next.slot%Directions] -= Views(next.step) * marks
		rowOf[cell] = replaced[index]
	}
	e.total, e.rows = last.total, e.rows[:len(e.rows)-len(touches)]
}

// runOnTotals runs a layer on both sides' totals, the mover's first.
func (e *Evaluator) runOnTotals(l *layer, hidden *Vector, mover board.Side) {
	var input [2 * Channels]int16
	*(*Vector)(input[:]), *(*Vector)(input[Channels:]) = e.total[mover&1], e.total[mover.Other()&1]
	fastLayer(l, hidden, input[:])
}

// Estimate is the value of the position for the side to move, on the scale of [weights.EstimateScale].
func (e *Evaluator) Estimate() int {
	e.follow()
	return e.estimate(e.board.Turn())
}

// EstimateAfter is the value for the opponent, once the side to move has played on a cell.
func (e *Evaluator) EstimateAfter(cell board.Cell) int {
	e.follow(board.Stone{Cell: cell, Side: e.board.Turn()})
	return e.estimate(e.board.Turn().Other())
}

func (e *Evaluator) estimate(mover board.Side) int {
	var first, second Vector
	head := e.heads[mover&1]
	e.runOnTotals(&head.first, &first, mover)
	fastLayer(&head.second, &second, first[:])
	return int(fastDot(&second, &head.value)+head.valueBias) >> LayerShift * weights.EstimateScale / HiddenScale
}

// rankShift brings the product of a feature and a hidden value to [weights.RankScale].
const rankShift = 7

// Rank gives each move its rank, on the scale of [weights.RankScale].
func (e *Evaluator) Rank(ranks []int32, moves []board.Cell) {
	var hidden Vector
	var rankWeights [2]Vector
	e.follow()
	mover := e.board.Turn() & 1
	head := e.heads[mover]
	e.runOnTotals(&head.plan, &hidden, mover)
	fastLayer(&head.attack, &rankWeights[mover], hidden[:])
	fastLayer(&head.defence, &rankWeights[mover.Other()&1], hidden[:])
	fastRank(&e.state, &rankWeights, ranks[:len(moves)], moves)
}
