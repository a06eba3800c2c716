package review

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
)

func TestCoachWarnsOfAnAvoidableLoss(t *testing.T) {
	for _, c := range []struct {
		spec, moves string
		move        game.Move
		warns       bool
	}{
		{"tictactoe", "b2", "b1", true},
		{"tictactoe", "b2", "a1", false},
		{"tictactoe", "b2 b1 a1", "a3", false}, // It is lost already.
		{"gomoku", "h8 g8 h9 g9 h10", "o1", true},
		{"gomoku", "h8 a1 h9 c2 h10 d1 h11", "h12", false},
		{"gomoku", "h8 h9", "i9", false},
		{"othello", "e6 f4 e3 f6 g5 d6 e7", "f5", true},
		{"othello", "", "f5", false},
	} {
		rules, _ := catalog.Load(c.spec)
		position, _, err := notation.PlayList(rules.Start(nil), c.moves)
		if err != nil {
			t.Fatal(err)
		}
		// With an hour, the nodes alone decide, however slow the machine is.
		warning, err := coachWithin(t.Context(), time.Hour, engines.New(rules, engine.Config{}), position, c.move)
		if err != nil || (warning != nil) != c.warns {
			t.Errorf("%+v: got %v, %v", c, warning, err)
		} else if c.warns && (warning.Line[0] != c.move || warning.Board(len(warning.Line)).Winner != position.Turn().Next(2)) {
			t.Errorf("%+v: %v does not show the loss", c, warning.Line)
		}
	}
}

// In random games every warning shows a loss, and where the game is solved there is one exactly when the solver says so.
func TestCoachAgreesWithTheSolver(t *testing.T) {
	for spec, count := range map[string]int{"tictactoe": 20, "cube": 3, "cube:players=3": 2, "othello": 3} {
		rules, _ := catalog.Load(spec)
		searcher, random, warnings := engines.New(rules, engine.Config{}), rand.New(rand.NewPCG(1, 1)), 0
		for range count {
			for position := rules.Start(random); !position.Outcome().Over; {
				before, move := position, position.Legal()[random.IntN(len(position.Legal()))]
				if position, _ = position.Play(move); engine.Empties(before) > 14 {
					continue
				}
				warning, err := Coach(t.Context(), searcher, before, move)
				if warning != nil {
					if warnings++; slices.Contains([]game.Seat{game.NoSeat, before.Turn()}, warning.Board(len(warning.Line)).Winner) {
						t.Errorf("%s, %s: %v does not show a loss", spec, before, warning.Line)
					}
				}
				if rules.Seats() == 2 {
					was, _ := searcher.Solve(t.Context(), before, engine.SolveOptions{})
					is, _ := searcher.Solve(t.Context(), position, engine.SolveOptions{})
					if want := was.Result != engine.Loss && is.Result == engine.Win; (warning != nil) != want || err != nil {
						t.Errorf("%s, %s at %s: got %v, %v", spec, move, before, warning, err)
					}
				}
			}
		}
		if warnings == 0 {
			t.Errorf("%s: no warning was tested", spec)
		}
	}
}
