package search

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/network"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// Model is what a search has learned beforehand.
type Model struct {
	Tables *board.Weights
	// Network, if not nil, takes the tables' place in values and ranks.
	Network *network.Network
}

// EmbeddedModel is the model that ships with Parlor, with no more loaded than a game needs.
func EmbeddedModel(rules *mnk.Rules) Model {
	model := Model{Tables: weights.Embedded()}
	if network.Serves(rules) {
		model.Network = network.Embedded()
	}
	return model
}

// evaluator has opinions on the position on one board. It does enough work in a
// call to hide the cost of an interface.
type evaluator interface {
	// Set puts a position on the board.
	Set(position game.Position)
	// Estimate is the value for the side to move.
	Estimate() int
	// EstimateAfter is the value for the opponent, once a move is played.
	EstimateAfter(move board.Cell) int
	// Rank gives each move the logarithm of its odds of being the best, but for a constant.
	Rank(ranks []int32, moves []board.Cell)
}

func (m Model) evaluatorOf(rules *mnk.Rules, b *board.Board) evaluator {
	if m.Network == nil {
		return b
	}
	return m.Network.NewEvaluator(rules, b)
}
