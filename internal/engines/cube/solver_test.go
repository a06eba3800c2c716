package cube

import (
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// plainValue is minimax on the rules alone.
func plainValue(t *testing.T, position game.Position, known map[string]value) value {
	best, found := known[position.String()]
	if found {
		return best
	}
	for index, move := range position.Legal() {
		next, v := play(t, position, move), value(-1)
		switch next.Outcome().Winner {
		case position.Turn():
			v = 1
		case game.NoSeat:
			v = plainValue(t, next, known).before()
		}
		if index == 0 || v.score().Value > best.score().Value {
			best = v
		}
	}
	known[position.String()] = best
	return best
}

func TestEndingsAgreeWithPlainMinimax(t *testing.T) {
	e := newEngine(t, "cube")
	for position := range scattered(t, "cube", 150, 1, 4) {
		want := plainValue(t, position, map[string]value{}).score()
		if got, err := e.Solve(t.Context(), position, engine.SolveOptions{}); err != nil || got.Result != want.Result() || got.Plies != want.Plies {
			t.Errorf("%s: got %+v, %v, want %+v", position, got, err, want)
		}
	}
}

func TestTheLastMoveCanLose(t *testing.T) {
	// Only the centre is empty, and every push into it completes a white diagonal.
	position := spectest.Parse(t, "cube", "WBBBWBBBB/BWBW-WBWB/BBBBWBBBW R")
	if got, err := newEngine(t, "cube").Solve(t.Context(), position, engine.SolveOptions{All: true}); err != nil || got.Result != engine.Loss || got.Plies != 1 || len(got.Best) != 6 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestNoSearchAllocatesPerNode(t *testing.T) {
	for s, start := range map[searcher]string{
		newSolver(1): "-B--BB-B-/BBBBB----/--------- R",
		newMaxN(1):   "RW-B-----/---------/--------- R",
	} {
		after := newBoard(spectest.Parse(t, "cube", start))
		search := func() {
			s.gauge().start(engine.NewBudget(t.Context(), engine.Limits{Nodes: 100_000}, 0))
			s.evaluate(after, 9)
		}
		if allocations := testing.AllocsPerRun(2, search); allocations > 0 || s.gauge().nodes < 1000 {
			t.Errorf("%s: %v allocations in %d nodes", start, allocations, s.gauge().nodes)
		}
	}
}

func BenchmarkSolveLayout(b *testing.B) {
	loaded, e, random := spectest.Load(b, "cube"), newEngine(b, "cube"), seeded(1)
	for b.Loop() {
		if _, err := e.Solve(b.Context(), loaded.Start(random), engine.SolveOptions{All: true, Threads: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
