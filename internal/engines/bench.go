package engines

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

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
