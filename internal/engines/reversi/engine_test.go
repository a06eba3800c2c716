package reversi

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	rules "github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

const (
	xMustPass    = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X"
	shortestGame = "e6f4e3f6g5d6e7f5c5"
)

func newEngine() *reversiEngine { return &reversiEngine{config: engine.Config{Memory: 1 << 18}} }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// setUp plays moves from a position, or from the start of the game of that name.
func setUp(t testing.TB, from, moves string) game.Position {
	t.Helper()
	if _, err := rules.Load(from); err == nil {
		return spectest.After(t, from, moves)
	}
	return spectest.Play(t, spectest.Parse(t, "othello", from), moves)
}

// randomPosition plays at random until so many cells are empty, and is not over.
func randomPosition(t testing.TB, random *rand.Rand, empties int) game.Position {
	position := setUp(t, []string{"reversi", "othello"}[random.IntN(2)], "")
	for legal := position.Legal(); len(legal) > 0; legal = position.Legal() {
		if bitboard.From(position).Empties() == empties {
			return position
		}
		position, _ = position.Play(legal[random.IntN(len(legal))])
	}
	return randomPosition(t, random, empties)
}

// alphaBeta is a second opinion, with none of the engine's shortcuts.
func alphaBeta(board bitboard.Board, alpha, beta int) int {
	if board.Over() {
		return board.FinalScore()
	}
	if board.Moves() == 0 {
		return -alphaBeta(board.Pass(), -beta, -alpha)
	}
	for cell := range bitboard.Each(board.Moves()) {
		if alpha = max(alpha, -alphaBeta(board.Play(cell), -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

func scoreAfter(position game.Position, move game.Move) int {
	next, _ := position.Play(move)
	return -alphaBeta(bitboard.From(next), -bitboard.Cells, bitboard.Cells)
}

// follow plays a line, which must be legal with its passes written out.
func follow(t *testing.T, position game.Position, line engine.Line) game.Position {
	t.Helper()
	for _, move := range line.PV {
		var err error
		if position, err = position.Play(move); err != nil || line.PV[0] != line.Move {
			t.Fatalf("line %v of %s: %v", line.PV, line.Move, err)
		}
	}
	return position
}

func TestSolveFindsEveryBestMove(t *testing.T) {
	random, solver := seeded(1), newEngine()
	for round := range 120 {
		position := randomPosition(t, random, 1+round%10)
		score, best := -bitboard.Cells, []game.Move(nil)
		for _, move := range position.Legal() {
			if after := scoreAfter(position, move); after > score {
				score, best = after, []game.Move{move}
			} else if after == score {
				best = append(best, move)
			}
		}
		got, err := solver.Solve(t.Context(), position, engine.SolveOptions{All: true})
		if err != nil || *got.Score != score || !slices.Equal(got.Best, best) || got.Result != exactScore(float64(score)).Result() {
			t.Fatalf("%v: got %d by %v (%v), want %d by %v", position, *got.Score, got.Best, err, score, best)
		}
	}
}

func TestExactLinesRunToTheirScore(t *testing.T) {
	random, analyst := seeded(2), newEngine()
	for round := range 60 {
		position := randomPosition(t, random, 1+round%15)
		analysis, _ := analyst.Analyze(t.Context(), position, engine.Limits{Lines: 3}, nil)
		if len(analysis.Lines) != min(3, len(position.Legal())) {
			t.Fatalf("%v: got %d lines", position, len(analysis.Lines))
		}
		for rank, line := range analysis.Lines {
			end := follow(t, position, line)
			score := bitboard.From(end).FinalScore()
			if end.Turn() != position.Turn() {
				score = -score
			}
			if !end.Outcome().Over || line.Score != exactScore(float64(score)) || rank > 0 && line.Score.Value > analysis.Lines[rank-1].Score.Value {
				t.Fatalf("%v: %+v ends at %v", position, line, end)
			}
			if round%15 < 10 && score != scoreAfter(position, line.Move) {
				t.Fatalf("%v: %s scores %d, not %d", position, line.Move, scoreAfter(position, line.Move), score)
			}
		}
	}
}

func TestKnownScores(t *testing.T) {
	const wipeOut = "f5f6f7g7h7h8e6h6g6g5h5h4g8f8d3g4h3h2g3f4d7e7d8e8d6c8b8c4b5b4b3a6b6c6b7a8a4d2b2b1c2e2f1f2f3g2h1e1e3c1d1a1c3a5c7"
	for _, test := range []struct {
		from, moves string
		score       int
		best        []game.Move
	}{
		{xMustPass, "", -48, []game.Move{game.Pass}},
		{"othello", wipeOut, -64, nil},
		{"othello", shortestGame[:16], 64, []game.Move{"c5"}},
	} {
		got, err := newEngine().Solve(t.Context(), setUp(t, test.from, test.moves), engine.SolveOptions{})
		if err != nil || *got.Score != test.score || !slices.Equal(got.Best, test.best) {
			t.Errorf("%s %s: got %d by %v (%v)", test.from, test.moves, *got.Score, got.Best, err)
		}
	}
}

func TestAnalysisOfAForcedPass(t *testing.T) {
	position := setUp(t, "othello", "F5D6C5F4D3E3F2C6G5B5A5B4B3C4C3A6A7A3F3E6C7B6D7D8B8E7F7E8C8A8A4F8A2B7")
	passed, _ := position.Play(game.Pass)
	limits := engine.Limits{Depth: 4, Lines: 3}
	got, _ := newEngine().Analyze(t.Context(), position, limits, nil)
	limits.Lines = 1
	reply, _ := newEngine().Analyze(t.Context(), passed, limits, nil)
	if len(got.Lines) != 1 || got.Best() != game.Pass || got.Lines[0].Score.Value != -reply.Lines[0].Score.Value {
		t.Errorf("got %+v, where the reply is %+v", got.Lines, reply.Lines)
	}
	follow(t, position, got.Lines[0])
}

func TestAFinishedGameHasNoMove(t *testing.T) {
	position := setUp(t, "othello", shortestGame)
	_, analyzeErr := newEngine().Analyze(t.Context(), position, engine.Limits{}, nil)
	_, chooseErr := newEngine().Choose(t.Context(), position, engine.DefaultLevel, engine.Limits{}, seeded(1))
	if !errors.Is(analyzeErr, player.ErrNoMove) || !errors.Is(chooseErr, player.ErrNoMove) {
		t.Errorf("got %v and %v", analyzeErr, chooseErr)
	}
}

func TestAnalysisReportsEachDepth(t *testing.T) {
	for _, empties := range []int{58, 35, 9} {
		position := randomPosition(t, seeded(3), empties)
		var depths []int
		last, _ := newEngine().Analyze(t.Context(), position, engine.Limits{Depth: 6, Lines: 2}, func(analysis engine.Analysis) {
			depths = append(depths, analysis.Depth)
		})
		if !slices.Equal(depths, []int{1, 2, 3, 4, 5, 6}) || last.Depth != 6 {
			t.Errorf("%v: reported %v, and returned depth %d", position, depths, last.Depth)
		}
		for _, line := range last.Lines {
			if follow(t, position, line); line.Score.Exact || (line.Score.WinShare > 0.5) != (line.Score.Value > 0) {
				t.Errorf("%v: score %+v", position, line.Score)
			}
		}
	}
}

func TestANodeLimitHoldsAndRepeats(t *testing.T) {
	position, limits := randomPosition(t, seeded(4), 40), engine.Limits{Nodes: 30_000}
	first, _ := newEngine().Analyze(t.Context(), position, limits, nil)
	second, _ := newEngine().Analyze(t.Context(), position, limits, nil)
	if first.Time, second.Time = 0, 0; !reflect.DeepEqual(first, second) || first.Nodes > limits.Nodes+2*engine.PollInterval {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestAnEndedContextStopsEverySearch(t *testing.T) {
	position := setUp(t, "othello", "f5")
	for _, threads := range []int{1, 3} {
		ctx, cancel := context.WithCancel(t.Context())
		analysis, err := newEngine().Analyze(ctx, position, engine.Limits{Threads: threads}, func(analysis engine.Analysis) {
			if analysis.Depth == 9 {
				cancel()
			}
		})
		if cancel(); err != nil || analysis.Depth != 9 {
			t.Errorf("analysis reached depth %d: %v", analysis.Depth, err)
		}
		if got, err := newEngine().Solve(ctx, position, engine.SolveOptions{Threads: threads}); err != nil || got.Result != engine.Unknown || got.Score != nil {
			t.Errorf("solved as %+v: %v", got, err)
		}
		if _, err := newEngine().Perft(ctx, position, 30); !errors.Is(err, context.Canceled) {
			t.Errorf("perft: %v", err)
		}
	}
}

func TestThreadsAgreeOnTheSolution(t *testing.T) {
	random := seeded(5)
	for range 4 {
		position := randomPosition(t, random, 17)
		alone, _ := newEngine().Solve(t.Context(), position, engine.SolveOptions{All: true})
		together, _ := newEngine().Solve(t.Context(), position, engine.SolveOptions{All: true, Threads: 4})
		if *alone.Score != *together.Score || !slices.Equal(alone.Best, together.Best) {
			t.Errorf("%v: %d by %v alone, %d by %v together", position, *alone.Score, alone.Best, *together.Score, together.Best)
		}
	}
}

func TestSearchAllocatesNothingPerNode(t *testing.T) {
	for _, empties := range []int{40, 17} {
		position, analyst := randomPosition(t, seeded(6), empties), newEngine()
		var nodes int64
		allocations := testing.AllocsPerRun(1, func() {
			analyst.searcher = nil
			analysis, _ := analyst.Analyze(t.Context(), position, engine.Limits{Nodes: 200_000}, nil)
			nodes = analysis.Nodes
		})
		if nodes < 50_000 || allocations > 80 {
			t.Errorf("%v allocations in %d nodes", allocations, nodes)
		}
	}
}

func TestPerft(t *testing.T) {
	for _, test := range []struct {
		from   string
		depth  int
		leaves int64
	}{
		{"reversi", 0, 1}, {"reversi", 1, 4}, {"reversi", 2, 14}, {"reversi", 3, 68}, {"reversi", 6, 9696}, {"reversi", 8, 450012},
		{"othello", 5, 1396}, {"othello", 9, 3005288}, {"othello", 10, 24571284}, {xMustPass, 1, 1}, {xMustPass, 9, 2},
	} {
		if got, err := newEngine().Perft(t.Context(), setUp(t, test.from, ""), test.depth); err != nil || got != test.leaves {
			t.Errorf("%s at depth %d: got %d (%v), want %d", test.from, test.depth, got, err, test.leaves)
		}
	}
}

func BenchmarkPerft12(b *testing.B) {
	for b.Loop() {
		if got, _ := newEngine().Perft(b.Context(), setUp(b, "othello", ""), 12); got != 1939886636 {
			b.Fatalf("got %d leaves", got)
		}
	}
}

// BenchmarkSelfPlay spends its time on both the midgame and the ending.
func BenchmarkSelfPlay(b *testing.B) {
	for b.Loop() {
		both, random := New(engine.Config{}), seeded(1)
		for position := setUp(b, "othello", ""); !position.Outcome().Over; {
			move, _ := both.Choose(b.Context(), position, engine.TopLevel, engine.Limits{Depth: 14}, random)
			position, _ = position.Play(move)
		}
	}
}
