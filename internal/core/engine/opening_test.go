package engine

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// valuer gives White the share that a function does, and uses up all that it is allowed.
type valuer struct {
	Engine
	white   func(game.Position) float64
	nodes   int64
	allowed time.Duration
}

func (v *valuer) Analyze(_ context.Context, position game.Position, limits Limits, _ func(Analysis)) (Analysis, error) {
	v.nodes, v.allowed = v.nodes+limits.Nodes, max(v.allowed, limits.Time)
	return Analysis{Lines: []Line{{Score: Score{WinShare: v.white(position)}}}, Nodes: limits.Nodes}, nil
}

func turnAfter(t *testing.T, spec, moves string, stage opening.Stage) opening.Turn {
	t.Helper()
	rules, err := catalog.Load(spec)
	turn := opening.Turn{Rule: swap2.Rule, Stage: stage}
	if err == nil {
		turn.Position, turn.Moves, err = notation.PlayList(rules.Start(nil), moves)
	}
	if err != nil {
		t.Fatal(err)
	}
	return turn
}

func decide(t *testing.T, searcher Engine, limits Limits, seed uint64, turn opening.Turn) opening.Decision {
	t.Helper()
	decision, err := Player{Engine: searcher, Level: TopLevel, Limits: limits, Random: rand.New(rand.NewPCG(seed, 0))}.Decide(t.Context(), turn)
	if err != nil {
		t.Fatal(err)
	}
	return decision
}

func TestChoicesFollowTheValues(t *testing.T) {
	for _, test := range []struct {
		given, added float64
		want         opening.Choice
	}{
		{0.3, 0.5, swap2.Black}, {0.7, 0.5, swap2.White}, {0.47, 0.52, swap2.Add},
		// No two stones keep it even, and adding them would give the opener the better side.
		{0.47, 0.9, swap2.Black}, {0.53, 0.1, swap2.White},
	} {
		turn := turnAfter(t, "gomoku", "h8 h9 j10", swap2.FirstChoice)
		searcher := &valuer{white: func(position game.Position) float64 {
			if position.String() == turn.Position.String() {
				return test.given
			}
			return test.added
		}}
		if got := decide(t, searcher, Limits{}, 1, turn); got.Choice != test.want || (len(got.Stones) == 2) != (test.want == swap2.Add) {
			t.Errorf("at %v, and %v with two more stones: %v", test.given, test.added, got)
		}
	}
}

func TestOpeningsAreEvenAndVaried(t *testing.T) {
	// Only an opening whose white stone is on an even cell is balanced.
	white := func(position game.Position) float64 {
		for cell, piece := range position.Cells() {
			if piece == 2 && cell%2 == 0 {
				return 0.5
			}
		}
		return 0.2
	}
	for _, spec := range []string{"gomoku", "renju:size=26", "tictactoe:size=4x3,k=4"} {
		seen := map[string]bool{}
		for seed := range uint64(10) {
			stones := notation.List(decide(t, &valuer{white: white}, Limits{}, seed, turnAfter(t, spec, "", swap2.Setting)).Stones)
			if offered := turnAfter(t, spec, stones, swap2.FirstChoice); len(offered.Moves) != 3 || white(offered.Position) != 0.5 {
				t.Errorf("%s opens with %s", spec, stones)
			}
			seen[stones] = true
		}
		if len(seen) < 9 {
			t.Errorf("%s has only the openings %v", spec, seen)
		}
	}
}

func TestADecisionKeepsToTheLimitsOfOneMove(t *testing.T) {
	even := func(game.Position) float64 { return 0.5 }
	for moves, stage := range map[string]opening.Stage{"": swap2.Setting, "a1": swap2.Setting, "a1 b1 c1": swap2.FirstChoice, "a1 b1 c1 d1 e1": swap2.SecondChoice} {
		turn := turnAfter(t, "gomoku", moves, stage)
		for _, nodes := range []int64{1, 10, 5000} {
			searcher := &valuer{white: even}
			if decide(t, searcher, Limits{Nodes: nodes}, 1, turn); searcher.nodes > nodes {
				t.Errorf("after %q, %d nodes are used of %d", moves, searcher.nodes, nodes)
			}
		}
		turn.Left = time.Hour
		searcher := &valuer{white: even}
		if decide(t, searcher, Limits{}, 1, turn); searcher.allowed == 0 || searcher.allowed > turn.Left/decisionShare {
			t.Errorf("after %q, a search may take %v", moves, searcher.allowed)
		}
	}
}
