package search

import (
	"context"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

const (
	maxThreads = 256
	// Moves with fewer empty cells than this take no time to speak of.
	instantEmpties = 16
)

// Searcher keeps its tables from one search to the next, and runs one at a time.
type Searcher struct {
	evaluator *pattern.Evaluator
	team      team
	workers   []*worker
}

// New makes a searcher whose shared table takes so many bytes.
func New(model *Model, tableBytes int64) *Searcher {
	searcher := &Searcher{evaluator: pattern.NewEvaluator(model.Network)}
	searcher.team.table, searcher.team.calibration = newTable(tableBytes), model.Calibration
	searcher.team.changed.L = &searcher.team.lock
	return searcher
}

// Request says what to search for.
type Request struct {
	engine.Limits
	// Ties asks for every move that is as good as the last line, too.
	Ties bool
	// Proof says that only the exact result is wanted, so the passes before it
	// need do no more than prepare it.
	Proof bool
	// DeepEndings lets a limit on depth admit the passes to the end that cost
	// about as much, though they look further ahead.
	DeepEndings bool
	// Report, if not nil, hears of each finished depth.
	Report func(Result)
}

// Choice is a move at the root: its value and the line that it begins.
type Choice struct {
	Value Value
	Line  Line
}

// Cell is the cell of the move.
func (c *Choice) Cell() int { return int(c.Line.cells[0]) }

// Result is the outcome of the deepest search that was finished.
type Result struct {
	// Choices holds the best moves, best first, and at least one.
	Choices []Choice
	Depth   Depth
	Nodes   int64
	Time    time.Duration
}

// Search deepens until a limit is reached, the values are exact or the context
// ends. The side to move must have a move.
func (s *Searcher) Search(ctx context.Context, board bitboard.Board, request Request) Result {
	s.prepare(engine.NewBudget(ctx, request.Limits, (board.Empties()-instantEmpties)/2+1), request.Threads)
	var helpers sync.WaitGroup
	for _, helper := range s.workers[1:s.team.threads] {
		helpers.Go(helper.serve)
	}
	result := newRoot(s.workers[0], board, request).deepen()
	s.team.dismiss()
	helpers.Wait()
	result.Nodes, result.Time = s.team.nodes.Load(), s.team.budget.Elapsed()
	return result
}

func (s *Searcher) prepare(budget engine.Budget, threads int) {
	t := &s.team
	t.budget, t.threads, t.dismissed = budget, min(max(threads, 1), maxThreads), false
	t.table.age++
	t.nodes.Store(0)
	t.halted.Store(false)
	for len(s.workers) < t.threads {
		s.workers = append(s.workers, &worker{team: t, evaluator: s.evaluator})
	}
	s.workers[0].stopped = false
}
