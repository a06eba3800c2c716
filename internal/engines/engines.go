// Package engines is the list of the families that bring an engine of their own.
package engines

import (
	"cmp"
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/asset"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines/cube"
	"github.com/parlor-games/parlor/internal/engines/generic"
	"github.com/parlor-games/parlor/internal/engines/mnk"
	"github.com/parlor-games/parlor/internal/engines/reversi"
	"github.com/parlor-games/parlor/internal/games"
)

// byFamily has the IDs of package games as its keys.
var byFamily = map[string]engine.Family{
	"mnk":     mnk.Family,
	"reversi": reversi.Family,
	"cube":    cube.Family,
}

// Of is what a game's engine declares, with the defaults filled in.
func Of(rules game.Rules) engine.Family {
	own := byFamily[games.Of(rules).ID]
	if own.New == nil {
		own.New = generic.New
	}
	if own.BenchDepth == nil {
		own.BenchDepth = func(game.Rules) int { return generic.BenchDepth }
	}
	if own.Solving == nil {
		own.Solving = func(game.Position) engine.Solving { return engine.Hopeless }
	}
	if own.UsualLength == nil {
		own.UsualLength = func(rules game.Rules) int { return engine.Empties(rules.Start(nil)) }
	}
	if own.Faults == nil {
		own.Faults = func(game.Position, engine.Line, engine.Line) []words.Message { return nil }
	}
	if own.Merit == nil {
		own.Merit = func(game.Move) string { return "" }
	}
	if own.Puzzles == nil {
		own.Puzzles = func(game.Rules) engine.Puzzles { return engine.Puzzles{} }
	}
	own.ReviewNodes = cmp.Or(own.ReviewNodes, generic.ReviewNodes)
	return own
}

// New builds a game's engine.
func New(rules game.Rules, config engine.Config) engine.Engine { return Of(rules).New(rules, config) }

// Await waits until a game's weights are at hand, which takes time only on the static site.
func Await(ctx context.Context, rules game.Rules) error { return asset.Await(ctx, games.Of(rules).ID) }
