package view

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/games"
)

// NoCell is the cell of a pass.
const NoCell = -1

// Step is a move with what it does to the board.
type Step = family.Step

// StepOf describes a legal move.
func StepOf(position game.Position, move game.Move) Step {
	return stepOf(games.Of(position.Rules()), position, move)
}

func stepOf(facts *family.Facts, position game.Position, move game.Move) Step {
	if move == game.Pass {
		return Step{Move: move, Cell: NoCell}
	}
	return facts.Step(position, move)
}
