package engine

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
)

func TestTheTightestLimitHolds(t *testing.T) {
	got := Limits{Time: time.Second, Nodes: 10, Threads: 2}.Within(Limits{Time: time.Minute, Nodes: 5, Depth: 3})
	if want := (Limits{Time: time.Second, Nodes: 5, Depth: 3, Threads: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestABudgetNeverSpendsAllItsTime(t *testing.T) {
	for _, limits := range []Limits{
		{Time: 100 * time.Millisecond}, {Left: 2}, {Left: time.Second, Increment: time.Minute}, {Time: time.Hour, Left: time.Minute},
	} {
		budget := NewBudget(t.Context(), limits, 1)
		if most := tightest(limits.Time, limits.Left); budget.soft <= 0 || budget.soft > budget.hard || budget.hard >= most {
			t.Errorf("%+v allows %v, and at most %v", limits, budget.soft, budget.hard)
		}
	}
}

func TestABudgetStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	budget := NewBudget(ctx, Limits{Nodes: 100, Depth: 4}, 1)
	if !budget.Allows(4, 99) || budget.Allows(5, 0) || !budget.Exhausted(100) {
		t.Error("the limits of depth and nodes do not hold")
	}
	if cancel(); !budget.Exhausted(0) {
		t.Error("the context does not stop the search")
	}
}

func TestPickPrefersBetterMoves(t *testing.T) {
	lines := []Line{{Move: "a1", Score: Score{Value: 2}}, {Move: "b1", Score: Score{Value: 2}}, {Move: "c1", Score: Score{Value: 1}}}
	random := rand.New(rand.NewPCG(1, 1))
	cold, warm := map[game.Move]int{}, map[game.Move]int{}
	for range 1000 {
		cold[Pick(lines, 0, random)]++
		warm[Pick(lines, 1, random)]++
	}
	if cold["c1"] != 0 || cold["b1"] < 400 || warm["c1"] < 100 || warm["c1"] > warm["b1"]/2 {
		t.Errorf("picked %v when cold and %v when warm", cold, warm)
	}
}
