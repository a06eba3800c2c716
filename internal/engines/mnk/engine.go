// Package mnk is the engine for the games in a row. It joins a board of
// incremental patterns, a search and the provers to the engine contract, and
// holds the evaluation and the levels.
package mnk

import (
	"context"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/proof"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
	"github.com/parlor-games/parlor/internal/engines/mnk/table"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// Engine plays, analyses and solves one game in a row.
type Engine struct {
	rules  *mnk.Rules
	config engine.Config

	// These are made on first use.
	board    *board.Board
	table    *table.Table
	prover   *proof.Prover
	searcher *search.Searcher
}

var _ engine.FoursProver = (*Engine)(nil)

// New makes an [*Engine], which is also an [engine.FoursProver].
func New(rules *mnk.Rules, config engine.Config) engine.Engine {
	return &Engine{rules: rules, config: config}
}

// set puts a position on the engine's board.
func (e *Engine) set(position game.Position) {
	if e.board == nil {
		// A tiny board has too few positions to fill a table.
		const bytesPerPosition = 32
		useful := bytesPerPosition * math.Pow(3, float64(e.rules.Board().Size()))
		e.table = table.New(int64(min(float64(e.config.TableBytes()), useful)))
		e.board = board.New(e.rules, weights.Embedded())
		e.prover = proof.New(e.board, e.table)
		e.searcher = search.New(e.rules, search.EmbeddedModel(e.rules), e.table)
	}
	e.board.Set(position)
}

// newBudget starts the clock of a move. Most games are decided long before the
// board is full, so the clock is shared among fewer moves than it has room for.
func newBudget(ctx context.Context, position game.Position, limits engine.Limits) *engine.Budget {
	const maxMovesToGo = 20
	budget := engine.NewBudget(ctx, limits, min((engine.Empties(position)+1)/2, maxMovesToGo))
	return &budget
}

// Analyze implements [engine.Engine].
func (e *Engine) Analyze(ctx context.Context, position game.Position, limits engine.Limits, report func(engine.Analysis)) (engine.Analysis, error) {
	return engine.AnalyzeDistinct(position, symmetry.All(position.Rules().Board()), limits, report, func(limits engine.Limits, report func(engine.Analysis)) engine.Analysis {
		budget := newBudget(ctx, position, limits)
		e.set(position)
		return e.analyze(search.Request{
			Position: position, Budget: budget, Moves: limits.Moves, Lines: limits.Lines, Threads: limits.Threads, Fours: search.AllFours, Report: report,
		})
	})
}

// analyze searches the position on the board. Where the search runs out of
// depth before it runs out of budget, the prover makes its values exact.
func (e *Engine) analyze(request search.Request) engine.Analysis {
	analysis, exhausted := e.searcher.Search(request)
	if !exhausted || (analysis.Lines[len(analysis.Lines)-1].Score.Exact && e.board.Empties() > fewEmpties) {
		return analysis
	}
	e.prover.Begin(func(nodes int64) bool { return request.Budget.Exhausted(analysis.Nodes + nodes) })
	lines := e.exactLines(analysis, request.Moves)
	analysis.Nodes, analysis.Time = analysis.Nodes+e.prover.Nodes(), request.Budget.Elapsed()
	if !e.prover.Stopped() {
		analysis.Lines = lines
		if request.Report != nil {
			request.Report(analysis)
		}
	}
	return analysis
}

// Perft counts the positions after so many plies; a finished game counts once.
func (e *Engine) Perft(ctx context.Context, position game.Position, depth int) (int64, error) {
	if depth <= 0 || position.Outcome().Over {
		return 1, nil
	}
	e.set(position)
	return countLeaves(ctx, e.board, min(depth, e.board.Empties()), make([]board.Cell, 0, min(depth, e.board.Empties())*e.board.Empties()))
}

// countLeaves keeps its moves, and those of the plies below, in room.
func countLeaves(ctx context.Context, b *board.Board, depth int, room []board.Cell) (int64, error) {
	moves := b.AppendLegal(room)
	if depth == 1 || len(moves) == 0 {
		return int64(max(len(moves), 1)), nil
	}
	total := int64(0)
	for _, move := range moves {
		if b.Threat(b.Turn(), move) == board.MakesFive {
			total++
			continue
		}
		b.Play(move)
		leaves, err := countLeaves(ctx, b, depth-1, moves[len(moves):])
		b.Undo()
		if err != nil {
			return 0, err
		}
		total += leaves
	}
	return total, deadline.Err(ctx)
}
