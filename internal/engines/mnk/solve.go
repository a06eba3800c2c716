package mnk

import (
	"context"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/proof"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
)

const (
	// The solver takes its methods in turn, in rounds of growing effort, so
	// that a hard question for one does not hide an easy answer by another.
	firstEffort  = 30_000
	effortGrowth = 4
	// maxEffort ends a solver that has no deadline.
	maxEffort = 8_000_000
	// The main search never runs out by itself, so it ends sooner, and soonest
	// on a quiet board for which the caller has set no time aside.
	quietSearchEffort, maxSearchEffort = 120_000, 2_000_000
	// solvableEmpties is the most empty cells at which trying every move to the
	// end of the game has a hope.
	solvableEmpties = 36
)

// threatWidths are the weakest moves that the searches for threats try. A
// narrow search sees further, and a wide one misses less.
var threatWidths = []board.Threat{board.MakesOpenThree, board.MakesThree, board.MakesOpenTwo}

// finding is a result for the side to move, and a move that keeps it.
type finding struct {
	result engine.Result
	plies  int
	move   board.Cell
}

var nothing = finding{result: engine.Unknown}

// found turns a prover's answer into a finding of this result, or into nothing.
func found(result engine.Result) func(move board.Cell, plies int) finding {
	return func(move board.Cell, plies int) finding {
		if plies == 0 {
			return nothing
		}
		return finding{result, plies, move}
	}
}

// solver is one call of Solve.
type solver struct {
	*Engine
	ctx      context.Context
	position game.Position
	threads  int
	nodes    int64
	// quiet is set while every method so far in this round is spent.
	quiet bool
}

// Solve implements [engine.Engine]. Where the board is too big to try every
// move, SolveOptions.All lists the winning moves that it can prove.
func (e *Engine) Solve(ctx context.Context, position game.Position, options engine.SolveOptions) (engine.Solution, error) {
	if position.Outcome().Over {
		return engine.Solution{Result: engine.FinalScore(position).Result()}, nil
	}
	e.set(position)
	e.table.Age()
	s := &solver{Engine: e, ctx: ctx, position: position, threads: options.Threads}
	best := s.solve()
	solution := engine.Solution{Result: best.result, Plies: best.plies}
	switch {
	case best.result == engine.Unknown:
	case options.All:
		solution.Best = s.everyBest(best)
		// On a small board the list is taken to be whole, so half of one would mislead.
		if deadline.Err(ctx) != nil && s.isSolvable() {
			solution = engine.Solution{Result: engine.Unknown}
		}
	default:
		solution.Best = []game.Move{best.move.Move()}
	}
	solution.Nodes = s.nodes
	return solution, nil
}

// method tries to settle the position within some nodes. It is spent if more
// of them would not help.
type method func(effort int64) (_ finding, spent bool)

func (s *solver) solve() finding {
	methods := []method{s.byProver(s.shortly), s.byProver(s.byFours)}
	if s.isSolvable() {
		methods = []method{s.byProver(s.byEveryMove), s.byProver(s.byFours)}
	}
	for _, weakest := range threatWidths {
		methods = append(methods, s.byProver(func() finding { return s.byThreats(weakest) }))
	}
	methods = append(methods, s.bySearch)

	limit := int64(maxEffort)
	if s.isTimed() {
		limit = math.MaxInt64 / effortGrowth
	}
	for effort := int64(firstEffort); effort <= limit && len(methods) > 0; effort *= effortGrowth {
		var unspent []method
		for _, try := range methods {
			s.quiet = len(unspent) == 0
			best, spent := try(effort)
			if best.result != engine.Unknown || deadline.Err(s.ctx) != nil {
				return best
			}
			if !spent {
				unspent = append(unspent, try)
			}
		}
		methods = unspent
	}
	return nothing
}

func (s *solver) isTimed() bool {
	_, timed := s.ctx.Deadline()
	return timed
}

func (s *solver) isSolvable() bool {
	return s.board.Empties() <= solvableEmpties || (!s.board.HasRoom(board.X) && !s.board.HasRoom(board.O))
}

func (s *solver) byProver(ask func() finding) method {
	return func(effort int64) (finding, bool) {
		s.prover.Begin(func(nodes int64) bool { return nodes >= effort || deadline.Err(s.ctx) != nil })
		best := ask()
		s.nodes += s.prover.Nodes()
		return best, !s.prover.Stopped()
	}
}

// within finds the shortest win or the longest loss, up to so many moves.
func (s *solver) within(method proof.Method, moves int) finding {
	if move, plies := s.prover.Win(method, moves); plies > 0 {
		return finding{engine.Win, plies, move}
	}
	plies := s.prover.Loss(method, moves)
	if line := s.prover.Line(method, plies); len(line) > 0 {
		return finding{engine.Loss, plies, line[0]}
	}
	return nothing
}

func (s *solver) shortly() finding { return s.within(proof.AnyMoves, 3) }

func (s *solver) byFours() finding { return s.within(proof.Fours, proof.Unlimited) }

func (s *solver) byEveryMove() finding {
	if best := s.within(proof.AnyMoves, proof.Unlimited); best.result != engine.Unknown {
		return best
	}
	if move := s.drawingMove(); move != board.NoCell {
		return finding{result: engine.Draw, move: move}
	}
	return nothing
}

func (s *solver) byThreats(weakest board.Threat) finding {
	// The loss comes first because it is dismissed at once where nothing is threatened.
	if move, plies := s.prover.LossByThreats(weakest); plies > 0 {
		return finding{engine.Loss, plies, move}
	}
	return found(engine.Win)(s.prover.WinByThreats(weakest))
}

// bySearch finds the wins that need a quiet move.
func (s *solver) bySearch(effort int64) (finding, bool) {
	budget := engine.NewBudget(s.ctx, engine.Limits{Nodes: effort}, 0)
	analysis, exhausted := s.searcher.Search(search.Request{Position: s.position, Budget: &budget, Threads: s.threads, Fours: search.AllFours})
	s.nodes += analysis.Nodes
	if best := analysis.Lines[0]; best.Score.Exact {
		return finding{best.Score.Result(), best.Score.Plies, board.CellOf(best.Move)}, true
	}
	next := effort * effortGrowth
	return nothing, exhausted || next > maxSearchEffort || (next > quietSearchEffort && s.quiet && !s.isTimed())
}

// everyBest lists the moves that are proved to keep a result, in the order of the legal moves.
func (s *solver) everyBest(best finding) []game.Move {
	var moves []game.Move
	for _, move := range s.board.AppendLegal(nil) {
		if move == best.move || best.result == engine.Loss || (deadline.Err(s.ctx) == nil && s.keeps(move, best.result)) {
			moves = append(moves, move.Move())
		}
	}
	return moves
}

// keeps reports whether a move is proved to keep a draw or a win.
func (s *solver) keeps(move board.Cell, result engine.Result) bool {
	if s.board.Threat(s.board.Turn(), move) == board.MakesFive {
		return true
	}
	s.board.Play(move)
	defer s.board.Undo()
	if result == engine.Draw {
		reply, spent := s.byProver(func() finding { return found(engine.Win)(s.prover.Win(proof.AnyMoves, proof.Unlimited)) })(math.MaxInt64)
		return spent && reply == nothing
	}
	reply, _ := s.byProver(func() finding { return found(engine.Loss)(s.prover.LossByThreats(board.MakesThree)) })(firstEffort * effortGrowth)
	if reply == nothing && s.isSolvable() {
		reply, _ = s.byProver(func() finding { return s.within(proof.AnyMoves, proof.Unlimited) })(maxEffort)
	}
	return reply.result == engine.Loss
}
