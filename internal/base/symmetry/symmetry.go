// Package symmetry turns and mirrors the boards of every game, with their
// positions and moves, and finds the one form that symmetric positions share.
package symmetry

import (
	"slices"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Symmetry is one way to turn or mirror a board onto itself.
type Symmetry struct {
	board game.Board
	// image is where each cell goes, and source where each comes from.
	image, source []int
}

var known sync.Map // from game.Board to []Symmetry

// All lists a board's symmetries, the identity first: 8 for a square, 4 for
// another flat board and 48 for the cube. The caller must not change the slice.
func All(board game.Board) []Symmetry {
	symmetries, found := known.Load(board)
	if !found {
		symmetries, _ = known.LoadOrStore(board, build(board))
	}
	return symmetries.([]Symmetry)
}

// None lists only the identity.
func None(board game.Board) []Symmetry { return All(board)[:1] }

// Keeping lists those of some symmetries that leave every piece where it is.
func Keeping(cells []game.Piece, symmetries []Symmetry) []Symmetry {
	return slices.DeleteFunc(slices.Clone(symmetries), func(way Symmetry) bool { return !slices.Equal(way.Cells(cells), cells) })
}

// Distinct keeps the first of each set of moves that some symmetries make alike.
func Distinct(moves []game.Move, symmetries []Symmetry) (distinct []game.Move) {
	for _, move := range moves {
		if !slices.ContainsFunc(symmetries, func(way Symmetry) bool { return slices.Contains(distinct, way.Move(move)) }) {
			distinct = append(distinct, move)
		}
	}
	return distinct
}

// build combines each exchange of equally long axes with each choice of axes to mirror.
func build(board game.Board) []Symmetry {
	sides := [3]int{board.Columns, board.Rows, board.Layers}
	mirrorings := 8
	if board.Layers == 1 {
		mirrorings = 4
	}
	var symmetries []Symmetry
	for _, axes := range [][3]int{{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 1, 0}, {1, 2, 0}, {2, 0, 1}} {
		if sides != [3]int{sides[axes[0]], sides[axes[1]], sides[axes[2]]} {
			continue
		}
		for mirrored := range mirrorings {
			symmetries = append(symmetries, newSymmetry(board, axes, mirrored))
		}
	}
	return symmetries
}

// newSymmetry takes each coordinate from the axis that axes names, and
// mirrors those whose bit is set in mirrored.
func newSymmetry(board game.Board, axes [3]int, mirrored int) Symmetry {
	sides := [3]int{board.Columns, board.Rows, board.Layers}
	s := Symmetry{board: board, image: make([]int, board.Size()), source: make([]int, board.Size())}
	for cell := range s.image {
		point := [3]int{cell % board.Columns, cell / board.Columns % board.Rows, cell / board.Columns / board.Rows}
		image := 0
		for axis, from := range slices.Backward(axes[:]) {
			coordinate := point[from]
			if mirrored>>axis&1 == 1 {
				coordinate = sides[axis] - 1 - coordinate
			}
			image = image*sides[axis] + coordinate
		}
		s.image[cell], s.source[image] = image, cell
	}
	return s
}

// Inverse turns the board back.
func (s Symmetry) Inverse() Symmetry { return Symmetry{s.board, s.source, s.image} }

// Cell is where a cell goes.
func (s Symmetry) Cell(cell int) int { return s.image[cell] }

// Cells is a new slice with every piece where it goes.
func (s Symmetry) Cells(cells []game.Piece) []game.Piece {
	turned := make([]game.Piece, len(cells))
	for cell, source := range s.source {
		turned[cell] = cells[source]
	}
	return turned
}

// Move is the same move on the turned board; in the cube its direction turns
// too. A pass stays as it is, and so does text that is no move on this board.
func (s Symmetry) Move(move game.Move) game.Move {
	if s.board.Layers > 1 {
		return s.cubeMove(move)
	}
	cell, err := notation.GridCell(s.board, move)
	if err != nil {
		return move
	}
	return notation.GridMove(s.image[cell]%s.board.Columns, s.image[cell]/s.board.Columns)
}

func (s Symmetry) cubeMove(move game.Move) game.Move {
	lane, err := notation.CubeLane(move)
	if err != nil {
		return move
	}
	turned := notation.Lane{s.image[lane[0]], s.image[lane[1]], s.image[lane[2]]}
	index := slices.IndexFunc(notation.CubeMoves[:], func(known notation.CubeMove) bool { return known.Lane == turned })
	return notation.CubeMoves[index].Move
}

// Position is the same position on the turned board.
func (s Symmetry) Position(position game.Position) (game.Position, error) {
	return position.Rules().ParsePosition(notation.Position(s.board, s.Cells(position.Cells()), position.Turn()))
}
