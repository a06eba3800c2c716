package mnk

import (
	"context"
	"errors"
	"flag"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

var rounds = flag.Int("rounds", 1, "how many times over to try random positions")

// smallGames are small enough for brute force, with the empty cells to leave.
var smallGames = []struct {
	spec    string
	empties int
}{
	{"tictactoe", 7},
	{"tictactoe:size=5x4,rule=standard", 8},
	{"tictactoe:size=5,k=4", 10},
	{"five:size=6,k=4,rule=standard", 10},
	{"five:size=7", 12},
	{"five:size=7,rule=standard", 12},
	{"five:size=8x7,rule=caro", 12},
	{"five:size=8x7,rule=caro6", 12},
	{"renju:size=7", 12},
	{"renju:size=8", 7},
	{"five:size=8,k=6,rule=standard", 10},
}

func forSmallPositions(t *testing.T, count int, check func(t *testing.T, e *Engine, position game.Position)) {
	for _, small := range smallGames {
		t.Run(small.spec, func(t *testing.T) {
			random, e := seeded(1), engineFor(spectest.After(t, small.spec, ""))
			for range count * *rounds {
				check(t, e, crowded(small.spec, small.empties-random.IntN(3), random))
			}
		})
	}
}

func checkProof(t *testing.T, position game.Position, got engine.Proof, winner game.Seat, wantMoves int) {
	t.Helper()
	if got.Found != (wantMoves > 0) || (len(got.Line)+1)/2 != wantMoves {
		t.Fatalf("%s: got %+v, want a win for %d in %d moves", position, got, winner, wantMoves)
	}
	if got.Found {
		checkLine(t, position, got.Line, winner)
	}
}

func TestForcedWinsAndLossesAgreeWithBruteForce(t *testing.T) {
	forSmallPositions(t, 4, func(t *testing.T, e *Engine, position game.Position) {
		plain := newChecker(false)
		for moves := 1; moves <= 3; moves++ {
			checkProof(t, position, must(e.ForcedWin(t.Context(), position, moves)), position.Turn(), shortest(plain.wins, position, moves))
			checkProof(t, position, must(e.ForcedLoss(t.Context(), position, moves)), opponent(position), shortest(plain.loses, position, moves))
		}
	})
}

func TestWinsAndLossesByFoursAgreeWithBruteForce(t *testing.T) {
	forSmallPositions(t, 4, func(t *testing.T, e *Engine, position game.Position) {
		const most = 7
		plain := newChecker(true)
		checkProof(t, position, must(e.WinByFours(t.Context(), position)), position.Turn(), shortest(plain.wins, position, most))
		for _, move := range position.Legal() {
			if next := must(position.Play(move)); !next.Outcome().Over {
				checkProof(t, next, must(e.LossByFours(t.Context(), next)), position.Turn(), shortest(plain.loses, next, most))
			}
		}
	})
}

func TestWinByFours(t *testing.T) {
	for _, test := range []struct {
		name, spec, crosses, noughts string
		turn                         game.Seat
		plies                        int
	}{
		{"the block is forbidden", "renju", "h8 f6 f7 h7 g2", "g5 g4 g3 a1", 2, 3},
		{"the same block is allowed", "gomoku", "h8 f6 f7 h7 g2", "g5 g4 g3 a1", 2, 0},
		{"a four and a three", "gomoku", "e8 f8 g8 h9 h10", "d8", 1, 5},
		{"the block is a four", "gomoku", "e8 f8 g8 h9 h10", "d8 i5 i6 i7", 1, 0},
		{"two fours", "gomoku", "e8 f8 g8 h9 h10 h11", "d8 h12", 1, 3},
		{"an open four that would be six", "gomoku:rule=standard", "c8 f8 g8 h8 k8", "", 1, 0},
		{"an open four that one stone closes", "gomoku:rule=caro", "f8 g8 h8", "d8 j8", 1, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			position := withStones(test.spec, test.crosses, test.noughts, test.turn)
			checkProof(t, position, must(engineFor(position).WinByFours(t.Context(), position)), test.turn, (test.plies+1)/2)
		})
	}
}

func TestAProofEndsWithItsContext(t *testing.T) {
	position := spectest.After(t, "gomoku", "h8 a1 h9 a3")
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := engineFor(position).ForcedLoss(ctx, position, 50); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestProofsAllocateNothingPerNode(t *testing.T) {
	position := withStones("renju:size=9", "d4 e4 f6 f7 c5", "a1 i9 e5 g7", 1)
	e, moves := engineFor(position), 2
	var answer engine.Proof
	allocations := testing.AllocsPerRun(1, func() {
		// The run that counts asks for more than the one that warms up, or the table would answer it.
		moves++
		answer = must(e.ForcedWin(t.Context(), position, moves))
	})
	if answer.Found || answer.Nodes < 500 || allocations > 20 {
		t.Errorf("got %+v with %v allocations", answer, allocations)
	}
}
