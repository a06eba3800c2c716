package cube

import (
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/core/engine"
)

// style is how a level plays. It errs as a person does: it looks only so far
// ahead, sometimes less, and has only a rough feeling for good cells.
type style struct {
	// depth is how many plies it looks ahead, and lapse the probability that it
	// stops one short. Two plies see a threat, three a double threat of its
	// own, and four the opponent's.
	depth int
	lapse float64
	nodes int64
	// temperature is for [engine.Pick].
	temperature float64
}

var styles = [engine.TopLevel + 1]style{
	0: {depth: 1, nodes: 1_000, temperature: 200},
	1: {depth: 2, lapse: 0.6, nodes: 1_000, temperature: 60},
	2: {depth: 2, lapse: 0.15, nodes: 2_000, temperature: 20},
	3: {depth: 3, lapse: 0.25, nodes: 10_000, temperature: 12},
	4: {depth: 4, lapse: 0.35, nodes: 50_000, temperature: 8},
	5: {depth: 5, lapse: 0.35, nodes: 300_000, temperature: 5},
	6: {depth: 6, lapse: 0.3, nodes: 1_000_000, temperature: 3},
	7: {depth: 7, lapse: 0.25, nodes: 2_000_000, temperature: 1},
}

func styleOf(level engine.Level) style {
	return styles[min(max(level, engine.LowestLevel), engine.TopLevel)]
}

// limits bound one move. Those of the top level are empty.
func (s style) limits(random *rand.Rand) engine.Limits {
	if random.Float64() < s.lapse {
		s.depth--
	}
	return engine.Limits{Depth: s.depth, Nodes: s.nodes}
}
