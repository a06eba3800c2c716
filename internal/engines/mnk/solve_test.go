package mnk

import (
	"context"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

func TestSolve(t *testing.T) {
	for _, test := range []struct {
		spec, moves string
		result      engine.Result
		plies       int
	}{
		{"tictactoe", "", engine.Draw, 0},
		{"tictactoe:size=4x3", "", engine.Win, 7},
		{"tictactoe:size=4,k=4", "", engine.Draw, 0},
		{"tictactoe:size=26", "", engine.Win, 5},
		{"tictactoe", "b2 b1 a1", engine.Loss, 4},
		{"tictactoe", "a1 a2 b1 b2 c1", engine.Loss, 0},
		{"gomoku", "h8 a1 h9 a3 h10 a5", engine.Win, 3},
		{"renju", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", engine.Loss, 2},
		{"gomoku", "", engine.Unknown, 0},
	} {
		position := spectest.After(t, test.spec, test.moves)
		got := must(engineFor(position).Solve(t.Context(), position, engine.SolveOptions{}))
		if got.Result != test.result || got.Plies != test.plies {
			t.Errorf("%s after %q: got %+v, want %s in %d", test.spec, test.moves, got, test.result, test.plies)
		}
	}
}

func TestSolveListsEveryBestMove(t *testing.T) {
	for _, test := range []struct{ spec, moves, want string }{
		{"tictactoe", "a1", "b2"},
		{"tictactoe", "b2", "a1 c1 a3 c3"},
		{"tictactoe", "b2 b1", "a1 c1 a2 c2 a3 c3"},
		{"five", "e3 a1 e4 b1 e5 c1 i9 a9 g9 d1", "e1"},
	} {
		position := spectest.After(t, test.spec, test.moves)
		got := must(engineFor(position).Solve(t.Context(), position, engine.SolveOptions{All: true}))
		if notation.List(got.Best) != test.want {
			t.Errorf("%s after %q: got %+v, want %s", test.spec, test.moves, got, test.want)
		}
	}
}

func TestSolveGivesUpWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	position := spectest.After(t, "tictactoe:size=5,k=4", "")
	if got := must(engineFor(position).Solve(ctx, position, engine.SolveOptions{})); got.Result != engine.Unknown {
		t.Errorf("got %+v, want no result", got)
	}
}

// checkClaim holds a result, and the move that is said to keep it, against the
// exact prover, which the brute-force checker vouches for.
func checkClaim(t *testing.T, e *Engine, position game.Position, move game.Move, result engine.Result, plies int) {
	t.Helper()
	next := must(position.Play(move))
	holds := next.Outcome().Winner == position.Turn() && result == engine.Win
	switch {
	case next.Outcome().Over:
		holds = holds || (result == engine.Draw && next.Outcome().Winner == game.NoSeat)
	case result == engine.Win:
		holds = must(e.ForcedLoss(t.Context(), next, plies/2)).Found
	case result == engine.Loss:
		holds = must(e.ForcedWin(t.Context(), next, plies/2)).Found
	default:
		holds = !must(e.ForcedWin(t.Context(), next, 99)).Found && !must(e.ForcedLoss(t.Context(), next, 99)).Found
	}
	if !holds {
		t.Errorf("%s: %s is no %s in %d plies", position, move, result, plies)
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for _, small := range smallGames {
		random, plain := seeded(2), newChecker(false)
		for range 2 * *rounds {
			position, want := crowded(small.spec, 6, random), engine.Draw
			if plain.wins(position, 3) {
				want = engine.Win
			} else if plain.loses(position, 3) {
				want = engine.Loss
			}
			e := engineFor(position)
			got := must(e.Solve(t.Context(), position, engine.SolveOptions{All: true}))
			if got.Result != want || len(got.Best) == 0 {
				t.Fatalf("%s %s: got %+v, want %s", small.spec, position, got, want)
			}
			for _, move := range got.Best {
				checkClaim(t, e, position, move, want, 6)
			}
		}
	}
}

func TestExactScoresOfTheSearchAreTrue(t *testing.T) {
	claims := 0
	for _, small := range smallGames[2:] {
		random, e := seeded(3), engineFor(spectest.After(t, small.spec, ""))
		for range 6 * *rounds {
			position := crowded(small.spec, small.empties+6, random)
			analysis := must(e.Analyze(t.Context(), position, engine.Limits{Nodes: 100 + random.Int64N(2000), Lines: 1 + random.IntN(3)}, nil))
			for _, line := range analysis.Lines {
				if line.Score.Exact {
					claims++
					checkClaim(t, e, position, line.Move, line.Score.Result(), line.Score.Plies)
				}
			}
			if best := analysis.Lines[0].Score; best.Result() == engine.Loss && !must(e.ForcedLoss(t.Context(), position, best.Plies/2)).Found {
				t.Errorf("%s: not lost in %d plies", position, best.Plies)
			}
		}
	}
	if claims == 0 {
		t.Error("no score was exact")
	}
}

// replay plays the solver's moves against every defence, on the public rules.
// A defence that leaves a win by fours is followed only along that win's line.
func replay(t *testing.T, e *Engine, position game.Position) {
	t.Helper()
	if fours := must(e.WinByFours(t.Context(), position)); fours.Found {
		checkLine(t, position, fours.Line, position.Turn())
		return
	}
	solution := must(e.Solve(t.Context(), position, engine.SolveOptions{}))
	if solution.Result != engine.Win {
		t.Fatalf("%s: got %+v, want a win", position, solution)
	}
	next := must(position.Play(solution.Best[0]))
	for _, defence := range next.Legal() {
		replay(t, e, must(next.Play(defence)))
	}
}

func TestWinsByThreatsHoldAgainstEveryDefence(t *testing.T) {
	for _, spec := range []string{"five", "five:rule=standard", "five:rule=renju"} {
		position := withStones(spec, "d4 e4 f6 f7 c5", "a1 i9 e5 g7", 1)
		e := engineFor(position)
		if must(e.WinByFours(t.Context(), position)).Found {
			t.Fatal("the position is won by fours alone")
		}
		replay(t, e, position)
	}
}

func TestThreatProofsAreTrue(t *testing.T) {
	claims := 0
	for _, small := range smallGames[2:] {
		random, e := seeded(4), engineFor(spectest.After(t, small.spec, ""))
		for range 6 * *rounds {
			position := crowded(small.spec, small.empties+8, random)
			e.set(position)
			s := &solver{Engine: e, ctx: t.Context(), position: position}
			best, _ := s.byProver(func() finding { return s.byThreats(threatWidths[len(threatWidths)-1]) })(firstEffort)
			if best.result != engine.Unknown && slices.Contains(position.Legal(), best.move.Move()) {
				claims++
				checkClaim(t, e, position, best.move.Move(), best.result, best.plies)
			} else if best.result != engine.Unknown {
				t.Errorf("%s: %s is not legal", position, best.move.Move())
			}
		}
	}
	if claims == 0 {
		t.Error("nothing was proved")
	}
}
