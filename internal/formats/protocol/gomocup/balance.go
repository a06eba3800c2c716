package gomocup

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// balancer looks for the stones that bring a position's value nearest to a target.
type balancer struct {
	searcher engine.Engine
	budget   engine.Budget
	// limits are those of each search, and nodes counts all so far.
	limits engine.Limits
	nodes  int64
}

// balance plays one or two stones, after which the value for the side that is now to move is nearest to a target.
func (s *server) balance(ctx context.Context, stones, target int) (string, error) {
	const maxDepth, movesToGo = 30, 20
	return s.timed(ctx, func(ctx context.Context, limits engine.Limits) (string, error) {
		position, err := s.board.position(ruleOfCode(s.settings.rule))
		if err != nil {
			return "", err
		}
		limits = s.host.Bound(limits)
		b := balancer{searcher: s.host.Engine(position.Rules()), budget: engine.NewBudget(ctx, limits, movesToGo), limits: limits}
		allowed := engine.Only(s.blocks.allowed(position, s.board.points())...)
		var best engine.Line
		// The user may stop it at any time, so it deepens as a search does. A depth that is cut short is dropped.
		for b.limits.Depth = 1; best.PV == nil || b.limits.Depth <= maxDepth && b.budget.Allows(b.limits.Depth, b.nodes); b.limits.Depth++ {
			found, err := b.nearest(ctx, position, allowed, stones, target)
			if err != nil {
				return "", err
			}
			if best.PV == nil || !b.budget.Exhausted(b.nodes) {
				best = found
				s.tell("MESSAGE DEPTH %d | EVALUATION %d | %s", b.limits.Depth, valueOf(best.Score), s.names(best.PV))
			}
		}
		for index, move := range best.PV {
			err = cmp.Or(err, s.board.place(stone{pointOf(move), index == 0}))
		}
		return joined(best.PV, point.String), err
	})
}

// nearest gives the stones as a line, with their value for the side to move.
func (b *balancer) nearest(ctx context.Context, position game.Position, allowed engine.MoveSet, stones, target int) (engine.Line, error) {
	// The last stone does the balancing, so it has many candidates, and one before it a few.
	const many, few = 40, 6
	limits := b.limits
	if limits.Moves, limits.Lines = allowed, many; stones > 1 {
		limits.Lines = few
	}
	if limits.Nodes > 0 {
		limits.Nodes = max(limits.Nodes-b.nodes, 1)
	}
	if b.budget.Exhausted(b.nodes) {
		limits.Nodes = 1
	}
	analysis, err := b.searcher.Analyze(ctx, position, limits, nil)
	if err != nil {
		return engine.Line{}, err
	}
	b.nodes += analysis.Nodes
	for index, line := range analysis.Lines {
		line.PV = []game.Move{line.Move}
		if next, _ := position.Play(line.Move); stones > 1 && !next.Outcome().Over {
			reply, err := b.nearest(ctx, next, "", stones-1, -target)
			if err != nil {
				return engine.Line{}, err
			}
			line.PV, line.Score = append(line.PV, reply.PV...), engine.Score{Value: -reply.Score.Value}
		}
		analysis.Lines[index] = line
	}
	miss := func(line engine.Line) float64 { return math.Abs(float64(valueOf(line.Score)) - float64(target)) }
	return slices.MinFunc(analysis.Lines, func(a, b engine.Line) int { return cmp.Compare(miss(a), miss(b)) }), nil
}
