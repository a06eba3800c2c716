package view

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// NoCell is the cell of a pass.
const NoCell = -1

// Step is a move with what it does to the board, for previews and animation.
type Step struct {
	Move game.Move `json:"move"`
	Cell int       `json:"cell"`
	// Flips holds the discs that turn over.
	Flips []int `json:"flips,omitempty"`
	// Direction is the letter of a push.
	Direction string `json:"direction,omitempty"`
	// Lane runs from Cell to the first empty cell in that direction. The
	// marble on each of them moves on to the next.
	Lane []int `json:"lane,omitempty"`
}

// StepOf describes a legal move.
func StepOf(position game.Position, move game.Move) Step {
	return stepOn(StyleOf(position.Rules()), position.Rules().Board().Columns, position, move)
}

func stepOn(style Style, columns int, position game.Position, move game.Move) Step {
	step := Step{Move: move, Cell: NoCell}
	if move == game.Pass {
		return step
	}
	if style == Marbles {
		return pushOf(position.Cells(), move)
	}
	column, row, _ := notation.GridPoint(move)
	step.Cell = row*columns + column
	if style == Discs {
		step.Flips = flipsOf(position, move)
	}
	return step
}

func pushOf(cells []game.Piece, move game.Move) Step {
	lane, _ := notation.CubeLane(move)
	gap := slices.IndexFunc(lane[:], func(cell int) bool { return cells[cell] == game.Empty })
	return Step{Move: move, Cell: lane[0], Direction: string(move[3:]), Lane: lane[:gap+1]}
}

func flipsOf(position game.Position, move game.Move) []int {
	next, err := position.Play(move)
	if err != nil {
		return nil
	}
	var flips []int
	after := next.Cells()
	for cell, piece := range position.Cells() {
		if piece != game.Empty && piece != after[cell] {
			flips = append(flips, cell)
		}
	}
	return flips
}
