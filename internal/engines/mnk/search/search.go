// Package search finds the best moves of a game in a row, by principal
// variation search with iterative deepening. Threads share only the table.
package search

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/proof"
	"github.com/parlor-games/parlor/internal/engines/mnk/table"
)

const (
	// AllFours lets a search see every win by fours.
	AllFours = proof.Unlimited
	// leafFours is the most fours that a leaf looks ahead.
	leafFours = 12
	// settledDepths is the number of depths that look for a shorter win, or a
	// longer defence, once every line is proved.
	settledDepths = 3
	maxThreads    = 64
	// The exact search for fours at the root may use minProofNodes before
	// the first depth, and a share of the nodes after each, until it is settled.
	minProofNodes = 20_000
	proofShare    = 8
)

// Request is what to search, and how.
type Request struct {
	// Position must not be over.
	Position game.Position
	Budget   *engine.Budget
	// Moves are the roots.
	Moves engine.MoveSet
	// Lines and Threads count as 1 when zero.
	Lines, Threads int
	// Fours is the length of the longest win by fours that the search sees
	// beyond its depth.
	Fours int
	// Random, if not nil, decides between moves that look alike.
	Random *rand.Rand
	// Report, if not nil, hears of each finished depth.
	Report func(engine.Analysis)
}

// job is a request under way.
type job struct {
	Request
	nodes    atomic.Int64
	finished atomic.Bool
}

// spend counts nodes, and reports whether the search must stop.
func (j *job) spend(nodes int64) bool {
	return j.Budget.Exhausted(j.nodes.Add(nodes)) || j.finished.Load()
}

// Searcher searches the positions of one game, one at a time.
type Searcher struct {
	rules   *mnk.Rules
	model   Model
	table   *table.Table
	workers []*worker
	prover  *proof.Prover
}

// New makes a searcher.
func New(rules *mnk.Rules, model Model, memory *table.Table) *Searcher {
	first := newWorker(rules, model, memory)
	return &Searcher{rules: rules, model: model, table: memory, workers: []*worker{first}, prover: proof.New(first.board, memory)}
}

// Search deepens until the budget is spent. It is exhausted if it ended
// sooner, because every line is proved or no more depth would help.
func (s *Searcher) Search(request Request) (_ engine.Analysis, exhausted bool) {
	s.table.Age()
	job, lead := &job{Request: request}, s.workers[0]
	lead.begin(job)
	lead.listRoots(request.Random)
	job.Lines = min(max(request.Lines, 1), len(lead.roots))
	foursSettled := s.proveFours(job, minProofNodes)

	stopHelpers := s.startHelpers(job)
	depth, settled, deepest := 0, 0, min(MaxDepth, lead.board.Empties())
	for depth < deepest && settled <= settledDepths && job.Budget.Allows(depth+1, job.nodes.Load()) {
		if lead.iterate(depth+1, job.Lines); lead.stopped {
			break
		}
		depth++
		foursSettled = foursSettled || s.proveFours(job, job.nodes.Load()/proofShare)
		if !slices.ContainsFunc(lead.roots[:job.Lines], func(r root) bool { return !r.value.isProved() }) {
			settled++
		}
		if job.Report != nil {
			job.Report(lead.analysis(depth))
		}
	}
	stopHelpers()
	return lead.analysis(depth), depth == deepest || settled > settledDepths
}

// proveFours spends some nodes on an exact search for a win by fours, which
// misses none, as the leaves may. It reports whether the question is settled.
func (s *Searcher) proveFours(job *job, maxNodes int64) bool {
	lead, before := s.workers[0], job.nodes.Load()
	// Counting double leaves the search half of a limit on nodes.
	s.prover.Begin(func(nodes int64) bool { return nodes >= maxNodes || job.Budget.Exhausted(before+2*nodes) })
	moves := job.Fours
	if moves < AllFours {
		moves += 2
	}
	move, plies := s.prover.Win(proof.Fours, moves)
	if index := slices.IndexFunc(lead.roots, func(r root) bool { return r.move == move }); plies > 0 && index >= 0 {
		if found := &lead.roots[index]; winIn(plies) > found.value {
			found.value, found.spare, found.line = winIn(plies), false, []board.Cell{move}
			if line := s.prover.Line(proof.Fours, plies); len(line) > 0 && line[0] == move {
				found.line = line
			}
			lead.promote(index, index)
		}
	}
	job.nodes.Add(s.prover.Nodes())
	return plies > 0 || !s.prover.Stopped()
}

// startHelpers sets the other threads to fill the table. Half of them keep a
// depth ahead, so that they do not all do the same work.
func (s *Searcher) startHelpers(job *job) (stop func()) {
	var running sync.WaitGroup
	for index := 1; index < min(job.Threads, maxThreads); index++ {
		if index == len(s.workers) {
			s.workers = append(s.workers, newWorker(s.rules, s.model, s.table))
		}
		helper := s.workers[index]
		running.Go(func() {
			helper.begin(job)
			helper.listRoots(rand.New(rand.NewPCG(uint64(index), 0)))
			for depth := 1; depth <= MaxDepth && !helper.stopped && !job.spend(0); depth += 1 + index%2 {
				helper.iterate(depth, job.Lines)
			}
		})
	}
	return func() {
		job.finished.Store(true)
		running.Wait()
	}
}

func (w *worker) analysis(depth int) engine.Analysis {
	analysis := engine.Analysis{Depth: depth, Nodes: w.job.nodes.Load() + w.nodes%pollInterval, Time: w.job.Budget.Elapsed()}
	best := slices.Clone(w.roots[:w.job.Lines])
	// A depth that was cut short leaves values of two depths side by side.
	slices.SortStableFunc(best[1:], func(first, second root) int { return cmp.Compare(second.value, first.value) })
	// The best line speaks for the position, which is lost only if every move is.
	if best[0].value.isLoss() && slices.ContainsFunc(w.roots, func(r root) bool { return !r.value.isLoss() }) {
		best[0].value = -maxEstimate
	}
	for _, r := range best {
		if !r.value.isProved() {
			r.value = min(r.value, best[0].value)
		}
		analysis.Lines = append(analysis.Lines, engine.Line{Move: r.move.Move(), Score: r.value.Score(), PV: board.Moves(r.line)})
	}
	return analysis
}
