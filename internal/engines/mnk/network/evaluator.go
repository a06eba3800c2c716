package network

import (
	"math"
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
	heads [2]*Head
	// pieces is the position that was set, and followed the moves since.
	pieces   []game.Piece
	followed []board.Stone
}

// state is what the kernels work on. They know its layout.
type state struct {
	// total adds up each side's features over all cells.
	total   [2]Vector
	windows *[Windows]Vector
	views   [][Directions]Views
	// sums holds each cell's features, before they are cut at zero.
	sums    [][2]Vector
	columns int
}

// NewEvaluator makes an evaluator for a board that is still empty.
func (n *Network) NewEvaluator(rules *mnk.Rules, b *board.Board) *Evaluator {
	size := rules.Board()
	sight := NewSight(size)
	e := &Evaluator{
		state: state{windows: &n.Windows, views: sight.Views, sums: make([][2]Vector, size.Size()), columns: size.Columns},
		board: b, sight: sight, pieces: make([]game.Piece, size.Size()), followed: make([]board.Stone, 0, size.Size()),
	}
	for side := board.X; side <= board.O; side++ {
		e.heads[side] = &n.Heads[HeadFor(rules.Rule(), side)]
		for number, through := range e.views {
			for _, views := range through {
				for channel, weight := range n.Windows[views.Of(side)] {
					e.sums[number][side][channel] += weight
				}
			}
		}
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
			fastChange(&e.state, e.sight.touches[number], counts[piece]-counts[was])
			e.pieces[number] = piece
		}
	}
}

// follow takes back the stones that the board has, and plays its new ones.
func (e *Evaluator) follow() {
	played, shared := e.board.Played(), 0
	for shared < min(len(played), len(e.followed)) && played[shared] == e.followed[shared] {
		shared++
	}
	for _, stone := range slices.Backward(e.followed[shared:]) {
		fastChange(&e.state, e.sight.touches[e.sight.Number(stone.Cell)], -marksOf[stone.Side&1])
	}
	for _, stone := range played[shared:] {
		fastChange(&e.state, e.sight.touches[e.sight.Number(stone.Cell)], marksOf[stone.Side&1])
	}
	e.followed = append(e.followed[:shared], played[shared:]...)
}

// survey runs the first layer of the mover's head.
func (e *Evaluator) survey(hidden *Vector) *Head {
	e.follow()
	mover := e.board.Turn() & 1
	var input [2 * Channels]int16
	*(*Vector)(input[:]), *(*Vector)(input[Channels:]) = e.total[mover], e.total[mover.Other()&1]
	head := e.heads[mover]
	fastLayer(hidden, input[:], &head.First.Bias, head.First.Weights[:], 0)
	return head
}

// Estimate is the value of the position for the side to move, on the scale of [weights.EstimateScale].
func (e *Evaluator) Estimate() int {
	var first, second Vector
	head := e.survey(&first)
	fastLayer(&second, first[:], &head.Second.Bias, head.Second.Weights[:], 0)
	return int(fastDot(&second, &head.Value)+head.ValueBias) >> LayerShift * weights.EstimateScale / HiddenScale
}

// rankShift brings the product of a feature and a hidden value to [weights.RankScale].
const rankShift = 7

// Rank gives each move its rank, on the scale of [weights.RankScale].
func (e *Evaluator) Rank(ranks []int32, moves []board.Cell) {
	var hidden Vector
	var wishes [2]Vector
	head, mover := e.survey(&hidden), e.board.Turn()&1
	fastLayer(&wishes[mover], hidden[:], &head.Attack.Bias, head.Attack.Weights[:], math.MinInt16)
	fastLayer(&wishes[mover.Other()&1], hidden[:], &head.Defence.Bias, head.Defence.Weights[:], math.MinInt16)
	fastRank(&e.state, &wishes, ranks[:len(moves)], moves)
}
