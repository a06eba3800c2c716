// Package reversi is the engine for Reversi and Othello. It turns positions
// into bitboards for package search, and the results into moves and scores.
package reversi

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

type reversiEngine struct {
	config   engine.Config
	searcher *search.Searcher
}

// New makes an engine for both starts.
func New(config engine.Config) engine.Engine { return &reversiEngine{config: config} }

func (e *reversiEngine) search(ctx context.Context, board bitboard.Board, request search.Request) search.Result {
	if e.searcher == nil {
		e.searcher = search.New(search.Embedded(), e.config.TableBytes())
	}
	return e.searcher.Search(ctx, board, request)
}

func (e *reversiEngine) Analyze(ctx context.Context, position game.Position, limits engine.Limits, report func(engine.Analysis)) (engine.Analysis, error) {
	board := bitboard.From(position)
	return engine.AnalyzeDistinct(position, symmetry.All(position.Rules().Board()), limits, report, func(limits engine.Limits, report func(engine.Analysis)) engine.Analysis {
		request := search.Request{Limits: limits}
		if report != nil {
			request.Report = func(result search.Result) { report(analysis(board, result)) }
		}
		return analysis(board, e.searchPastPass(ctx, board, request))
	})
}

// searchPastPass searches a board, or the opponent's best answer if the side must pass.
func (e *reversiEngine) searchPastPass(ctx context.Context, board bitboard.Board, request search.Request) search.Result {
	if board.Moves() == 0 {
		board, request.Lines, request.Ties, request.Moves = board.Pass(), 1, false, ""
	}
	return e.search(ctx, board, request)
}

func (e *reversiEngine) Solve(ctx context.Context, position game.Position, options engine.SolveOptions) (engine.Solution, error) {
	board := bitboard.From(position)
	if board.Over() {
		return solution(board.FinalScore(), nil, 0), nil
	}
	request := search.Request{Limits: engine.Limits{Threads: options.Threads}, Ties: options.All, Proof: true}
	result := e.searchPastPass(ctx, board, request)
	if result.Depth != search.Exact {
		return engine.Solution{Result: engine.Unknown, Nodes: result.Nodes}, nil
	}
	slices.SortFunc(result.Choices, func(a, b search.Choice) int { return a.Cell() - b.Cell() })
	lines := analysis(board, result).Lines
	best := make([]game.Move, len(lines))
	for index, line := range lines {
		best[index] = line.Move
	}
	return solution(int(lines[0].Score.Value), best, result.Nodes), nil
}

func solution(score int, best []game.Move, nodes int64) engine.Solution {
	return engine.Solution{Result: exactScore(float64(score)).Result(), Score: &score, Best: best, Nodes: nodes}
}
