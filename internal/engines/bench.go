package engines

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games"
)

// benchTotals are the nodes of [Bench], as a test checks. A total changes with any change in what
// a search does or in its weights. Only a change that is meant to may edit it.
var benchTotals = map[string]int64{
	"tictactoe": 6292, "gomoku": 296_993, "renju": 381_811, "othello": 2_171_718, "cube": 258_736, "cube:players=3": 1_820_776,
}

// Edition tells a game's engine from its earlier and later versions, whose analyses may differ.
func Edition(rules game.Rules) (edition int64) {
	own := games.Of(rules).ID
	for spec, total := range benchTotals {
		if games.Named(spec).ID == own {
			edition += total
		}
	}
	return edition
}

// Bench has a game's engine play on from seeded starts, and adds up its
// searches. A limit of depth, unlike one of nodes, lets the total show any change in a search.
func Bench(ctx context.Context, rules game.Rules) (nodes int64, took time.Duration, err error) {
	const positions = 24
	searcher, limits := New(rules, engine.Config{}), engine.Limits{Depth: Of(rules).BenchDepth(rules)}
	random := rand.New(rand.NewPCG(1, 1))
	position := rules.Start(random)
	for range positions {
		if position.Outcome().Over {
			position = rules.Start(random)
		}
		began := time.Now()
		analysis, err := searcher.Analyze(ctx, position, limits, nil)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return 0, 0, err
		}
		nodes, took = nodes+analysis.Nodes, took+time.Since(began)
		if position, err = position.Play(analysis.Best()); err != nil {
			return 0, 0, err
		}
	}
	return nodes, took, nil
}
