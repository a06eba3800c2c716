package mnk

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
	"github.com/parlor-games/parlor/player"
)

// style is how a level below the top thinks.
type style struct {
	nodes int64
	depth int
	// fours is the length of the longest run of fours that it reads out.
	fours int
	// It picks among so many lines, the more loosely the higher the temperature.
	lines       int
	temperature float64
	// absorbed is the share of moves at which it sees only its own plans, and
	// so may miss an open three or a fork.
	absorbed float64
	// careless is the share of moves at which it is so absorbed that it misses a four too.
	careless float64
}

var styles = [engine.TopLevel]style{
	0: {nodes: 200, depth: 1, fours: 0, lines: 6, temperature: 16, absorbed: 0.6, careless: 0.4},
	1: {nodes: 200, depth: 1, fours: 0, lines: 6, temperature: 16, absorbed: 0.5},
	2: {nodes: 400, depth: 1, fours: 0, lines: 5, temperature: 12, absorbed: 0.2},
	3: {nodes: 800, depth: 2, fours: 1, lines: 4, temperature: 9, absorbed: 0.06},
	4: {nodes: 2000, depth: 3, fours: 2, lines: 4, temperature: 6.5, absorbed: 0.03},
	5: {nodes: 2400, depth: 5, fours: 4, lines: 3, temperature: 2.5},
	6: {nodes: 4000, depth: 8, fours: 8, lines: 2, temperature: 1},
	7: {nodes: 17_000, fours: search.AllFours, lines: 1},
}

// Choose implements [engine.Engine]. The top level takes [engine.TopLevelTime]
// if it is given no limit at all.
func (e *Engine) Choose(ctx context.Context, position game.Position, level engine.Level, limits engine.Limits, random *rand.Rand) (game.Move, error) {
	return e.ChooseAndReport(ctx, position, level, limits, random, nil)
}

// ChooseAndReport implements [engine.Reporter].
func (e *Engine) ChooseAndReport(ctx context.Context, position game.Position, level engine.Level, limits engine.Limits, random *rand.Rand, report func(engine.Analysis)) (game.Move, error) {
	if position.Outcome().Over {
		return "", player.ErrNoMove
	}
	var manner style
	if level < engine.TopLevel {
		manner = styles[max(level, engine.LowestLevel)]
		limits = limits.Within(engine.Limits{Nodes: manner.nodes, Depth: manner.depth})
	} else {
		limits = limits.OrTopLevelTime()
	}
	request := search.Request{Position: position, Budget: newBudget(ctx, position, limits), Moves: limits.Moves, Random: random, Report: report}
	e.set(position)
	switch candidates := among(search.Candidates(e.board), limits.Moves); {
	case e.board.HasFive(e.board.Turn()) && len(candidates) > 0:
		return candidates[0].Move(), nil
	case manner.careless > 0 && random.Float64() < manner.careless:
		return e.chooseAbsorbed(limits.Moves, random), nil
	case len(candidates) == 1:
		return candidates[0].Move(), nil
	case level >= engine.TopLevel:
		return e.chooseBest(request, limits.Threads), nil
	case random.Float64() < manner.absorbed && len(candidates) > 0 && !e.board.HasFive(e.board.Turn().Other()):
		return e.chooseAbsorbed(limits.Moves, random), nil
	}
	request.Lines, request.Fours = manner.lines, manner.fours
	analysis, _ := e.searcher.Search(request)
	return engine.Pick(analysis.Lines, manner.temperature, random), nil
}

func among(moves []board.Cell, allowed engine.MoveSet) []board.Cell {
	return slices.DeleteFunc(moves, func(move board.Cell) bool { return !allowed.Has(move.Move()) })
}

func (e *Engine) chooseBest(request search.Request, threads int) game.Move {
	request.Threads, request.Fours = threads, search.AllFours
	if e.board.Empties() <= fewEmpties {
		// Every move will be solved, so the choice can be random among all the best.
		request.Lines = fewEmpties
	}
	analysis := e.analyze(request)
	if !analysis.Lines[0].Score.Exact {
		return analysis.Best()
	}
	return engine.Pick(analysis.Lines, 0, request.Random)
}

// chooseAbsorbed picks one of the moves that build the most, without a look at
// what the opponent is building.
func (e *Engine) chooseAbsorbed(allowed engine.MoveSet, random *rand.Rand) game.Move {
	const choices = 3
	moves := among(e.board.AppendNearby(nil), allowed)
	if len(moves) == 0 {
		moves = among(e.board.AppendLegal(nil), allowed)
	}
	slices.SortStableFunc(moves, func(first, second board.Cell) int {
		return cmp.Compare(e.board.Attack(second), e.board.Attack(first))
	})
	return moves[random.IntN(min(len(moves), choices))].Move()
}
