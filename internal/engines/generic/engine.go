// Package generic is the engine of a game that brings none. It knows only the
// rules: a search of every move proves wins, losses and draws, and random games
// estimate the moves that it cannot prove.
package generic

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/player"
)

// These suit a search that plays on the rules' own positions.
const (
	BenchDepth  = 4
	ReviewNodes = 60_000
	// maxSolveNodes ends a solver that has no deadline.
	maxSolveNodes = 20_000_000
)

type genericEngine struct{}

// New makes an engine for any game. It has no tables, and uses one thread.
func New(game.Rules, engine.Config) engine.Engine { return genericEngine{} }

func (genericEngine) Analyze(ctx context.Context, position game.Position, limits engine.Limits, report func(engine.Analysis)) (engine.Analysis, error) {
	rules := position.Rules()
	return engine.AnalyzeDistinct(position, games.Of(rules).Symmetries(rules.Board()), limits, report, func(limits engine.Limits, report func(engine.Analysis)) engine.Analysis {
		// A fixed seed gives a position the same analysis every time.
		return newSearch(ctx, position, limits, rand.New(rand.NewPCG(1, 1))).run(report)
	})
}

// Choose looks as many plies ahead as the level says, and picks the more loosely the lower that is.
func (genericEngine) Choose(ctx context.Context, position game.Position, level engine.Level, limits engine.Limits, random *rand.Rand) (game.Move, error) {
	if position.Outcome().Over {
		return "", player.ErrNoMove
	}
	const levelNodes = 2000
	temperature := 0.0
	if level = max(level, engine.LowestLevel); level < engine.TopLevel {
		limits = limits.Within(engine.Limits{Depth: max(int(level), 1), Nodes: levelNodes << level})
		temperature = float64(int(1) << (engine.TopLevel - level) / 4)
	} else {
		limits = limits.OrTopLevelTime()
	}
	limits.Lines = 1
	s := newSearch(ctx, position, limits, random)
	s.run(nil)
	lines := s.lines()
	if lines[0].Score.Exact {
		temperature = 0
	} else if level == engine.LowestLevel {
		lines = nearPieces(position, lines)
	}
	return engine.Pick(lines, temperature, random), nil
}

// nearPieces keeps the moves that touch a piece and do not lose at once, if there are any.
// The lowest level's few random games cannot tell where the action is.
func nearPieces(position game.Position, lines []engine.Line) []engine.Line {
	board, cells, step := position.Rules().Board(), position.Cells(), games.Of(position.Rules()).Step
	near := slices.DeleteFunc(slices.Clone(lines), func(line engine.Line) bool {
		if line.Move == game.Pass || line.Score.Result() == engine.Loss {
			return true
		}
		at := step(position, line.Move).Cell
		for cell, piece := range cells {
			across, down := cell%board.Columns-at%board.Columns, cell/board.Columns-at/board.Columns
			if piece != game.Empty && max(across, -across, down, -down) <= 1 {
				return false
			}
		}
		return true
	})
	if len(near) == 0 {
		return lines
	}
	return near
}

func (genericEngine) Solve(ctx context.Context, position game.Position, options engine.SolveOptions) (engine.Solution, error) {
	if position.Outcome().Over {
		return engine.Solution{Result: engine.FinalScore(position).Result()}, nil
	}
	var limits engine.Limits
	if _, timed := ctx.Deadline(); !timed {
		limits.Nodes = maxSolveNodes
	}
	s := newSearch(ctx, position, limits, nil)
	best := s.run(nil).Lines[0]
	if !s.settled() {
		return engine.Solution{Result: engine.Unknown, Nodes: s.nodes}, nil
	}
	solution := engine.Solution{Result: best.Score.Result(), Plies: best.Score.Plies, Nodes: s.nodes}
	for _, line := range s.lines() {
		if line.Score == best.Score && (options.All || len(solution.Best) == 0) {
			solution.Best = append(solution.Best, line.Move)
		}
	}
	return solution, nil
}

func (e genericEngine) Perft(ctx context.Context, position game.Position, depth int) (leaves int64, err error) {
	moves := position.Legal()
	if depth < 1 || len(moves) == 0 {
		return 1, nil
	}
	if depth == 1 {
		return int64(len(moves)), deadline.Err(ctx)
	}
	for _, move := range moves {
		below, err := e.Perft(ctx, play(position, move), depth-1)
		if err != nil {
			return 0, err
		}
		leaves += below
	}
	return leaves, deadline.Err(ctx)
}

// play makes one of the position's legal moves, which cannot fail.
func play(position game.Position, move game.Move) game.Position {
	next, _ := position.Play(move)
	return next
}
