// Package cube is the engine of the cube. It solves any position for two
// seats exactly, and searches those for three with max-n, where each seat
// plays for itself. A search uses one thread, however many it is offered.
package cube

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/player"
)

// New makes an engine for the rules of a cube. With two seats it is also an
// [engine.Prover].
func New(rules game.Rules, config engine.Config) engine.Engine {
	if rules.Seats() == 3 {
		return &core{build: func() searcher { return newMaxN(config.TableBytes()) }}
	}
	return &prover{core{build: func() searcher { return newSolver(config.TableBytes()) }}}
}

// core is the engine for any number of seats.
type core struct {
	build    func() searcher
	searcher searcher
}

// begin readies the searcher, which is built on first use.
func (c *core) begin(ctx context.Context, limits engine.Limits) searcher {
	if c.searcher == nil {
		c.searcher = c.build()
	}
	// Few games last longer than this for one seat.
	const movesToGo = 5
	c.searcher.gauge().start(engine.NewBudget(ctx, limits, movesToGo))
	return c.searcher
}

func (c *core) Analyze(ctx context.Context, position game.Position, limits engine.Limits, report func(engine.Analysis)) (engine.Analysis, error) {
	return engine.AnalyzeDistinct(position, symmetry.All(position.Rules().Board()), limits, report, func(limits engine.Limits, report func(engine.Analysis)) engine.Analysis {
		return c.analyze(ctx, position, limits, report)
	})
}

func (c *core) analyze(ctx context.Context, position game.Position, limits engine.Limits, report func(engine.Analysis)) engine.Analysis {
	s := c.begin(ctx, limits)
	r := newRoot(s, newBoard(position))
	r.keep(limits.Moves)
	var analysis engine.Analysis
	lines := max(limits.Lines, 1)
	for !r.settled(lines) && r.deepen(false) {
		analysis = engine.Analysis{Lines: r.lines(lines, true), Depth: r.depth, Nodes: s.gauge().nodes, Time: s.gauge().budget.Elapsed()}
		if report != nil {
			report(analysis)
		}
	}
	analysis.Nodes, analysis.Time = s.gauge().nodes, s.gauge().budget.Elapsed()
	return analysis
}

func (c *core) Choose(ctx context.Context, position game.Position, level engine.Level, limits engine.Limits, random *rand.Rand) (game.Move, error) {
	if position.Outcome().Over {
		return "", player.ErrNoMove
	}
	style := styleOf(level)
	r := newRoot(c.begin(ctx, limits.Within(style.limits(random))), newBoard(position))
	r.settle(false)
	lines := r.lines(len(r.choices), false)
	// Whoever has seen the end takes the shortest way to win, or the longest to lose.
	if lines[0].Score.Exact && lines[0].Score.Value != 0 {
		style.temperature = 0
	} else if level == engine.LowestLevel {
		// It picks so loosely that it would sometimes complete the opponent's line.
		lines = slices.DeleteFunc(lines, func(line engine.Line) bool { return line.Score.Result() == engine.Loss })
	}
	return engine.Pick(lines, style.temperature, random), nil
}

// maxSolveNodes ends a search for three seats that has no deadline, as early
// positions are beyond it. No position for two seats comes near.
const maxSolveNodes = 200_000_000

func (c *core) Solve(ctx context.Context, position game.Position, options engine.SolveOptions) (engine.Solution, error) {
	if position.Outcome().Over {
		return engine.Solution{Result: engine.FinalScore(position).Result()}, nil
	}
	var limits engine.Limits
	if _, timed := ctx.Deadline(); !timed {
		limits.Nodes = maxSolveNodes
	}
	s := c.begin(ctx, limits)
	r := newRoot(s, newBoard(position))
	r.settle(!options.All)
	if !r.proved() {
		return engine.Solution{Result: engine.Unknown, Nodes: s.gauge().nodes}, nil
	}
	best := r.choices[0].score
	solution := engine.Solution{Result: best.Result(), Plies: best.Plies, Nodes: s.gauge().nodes}
	for _, move := range legalOrder {
		if slices.ContainsFunc(r.choices, func(c choice) bool { return c.score == best && c.moves.has(move) }) {
			solution.Best = append(solution.Best, moveNames[move])
		}
	}
	if !options.All {
		solution.Best = solution.Best[:1]
	}
	return solution, nil
}
