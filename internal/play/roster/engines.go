package roster

import (
	"github.com/parlor-games/parlor/game"
	mnkrules "github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines/cube"
	"github.com/parlor-games/parlor/internal/engines/mnk"
	"github.com/parlor-games/parlor/internal/engines/reversi"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// NewEngine builds a game's own engine. Its tables are made when it first searches.
func NewEngine(rules game.Rules, config engine.Config) (engine.Engine, error) {
	if inRow, ok := rules.(*mnkrules.Rules); ok {
		return mnk.New(inRow, config), nil
	}
	switch view.StyleOf(rules) {
	case view.Marbles:
		return cube.New(rules, config), nil
	case view.Discs:
		return reversi.New(config), nil
	}
	return nil, words.Refusal("roster.no-engine", "Game", rules.Spec())
}
