package engines

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/generic"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

func TestBenchTotals(t *testing.T) {
	for spec, want := range benchTotals {
		if got, _, err := Bench(t.Context(), spectest.Load(t, spec)); got != want || err != nil {
			t.Errorf("%s: %d nodes, want %d: %v", spec, got, want, err)
		}
	}
}

// BenchmarkBench is `parlor bench` for the engines with kernels. It also runs under WebAssembly.
func BenchmarkBench(b *testing.B) {
	for _, spec := range []string{"othello", "gomoku"} {
		b.Run(spec, func(b *testing.B) {
			rules, fastest := spectest.Load(b, spec), 0.0
			for b.Loop() {
				nodes, took, err := Bench(b.Context(), rules)
				if err != nil {
					b.Fatal(err)
				}
				fastest = max(fastest, float64(nodes)/took.Seconds())
			}
			b.ReportMetric(fastest, "nodes/s")
		})
	}
}

func TestEveryEngineHasItsFamily(t *testing.T) {
	for id := range byFamily {
		if !slices.ContainsFunc(games.Names(), func(name string) bool { return games.Named(name).ID == id }) {
			t.Errorf("no family has the ID %q", id)
		}
	}
	for _, name := range games.Names() {
		if _, own := byFamily[games.Named(name).ID]; own && Edition(spectest.Load(t, name)) == 0 {
			t.Errorf("the engine of %s has no bench total, so its old analyses would pass for new ones", name)
		}
	}
}

// This is also run under WebAssembly, where no timer interrupts a search.
func TestSearchesStopAtTheDeadline(t *testing.T) {
	const timeout, slack = 100 * time.Millisecond, 900 * time.Millisecond
	for _, spec := range []string{"gomoku", "othello", "cube:players=3"} {
		rules := spectest.Load(t, spec)
		start := rules.Start(nil)
		for name, searcher := range map[string]engine.Engine{"own": New(rules, engine.Config{}), "generic": generic.New(rules, engine.Config{})} {
			// The first search loads the weights.
			_, _ = searcher.Analyze(t.Context(), start, engine.Limits{Depth: 1}, nil)
			calls := map[string]func(context.Context){
				"analyze": func(ctx context.Context) { _, _ = searcher.Analyze(ctx, start, engine.Limits{Threads: 2}, nil) },
				"solve":   func(ctx context.Context) { _, _ = searcher.Solve(ctx, start, engine.SolveOptions{}) },
				"perft":   func(ctx context.Context) { _, _ = searcher.Perft(ctx, start, 20) },
			}
			if prover, proves := searcher.(engine.Prover); proves {
				opened, _, _ := notation.PlayList(start, "h8 h9 i9 g7")
				calls["prove"] = func(ctx context.Context) { _, _ = prover.ForcedWin(ctx, opened, 30) }
			}
			for call, run := range calls {
				ctx, cancel := context.WithTimeout(t.Context(), timeout)
				began := time.Now()
				run(ctx)
				took := time.Since(began)
				t.Logf("%s, %s engine, %s: %v", spec, name, call, took)
				if took > timeout+slack || ctx.Err() == nil {
					t.Errorf("%s, %s engine, %s: took %v, and the context says %v", spec, name, call, took, ctx.Err())
				}
				cancel()
			}
		}
	}
}

func TestSymmetricMovesHaveOneValue(t *testing.T) {
	for spec, moves := range map[string]string{"gomoku": "h8", "renju": "h8 h9", "othello": "", "cube:players=3": "", "tictactoe": ""} {
		rules := spectest.Load(t, spec)
		position, _, _ := notation.PlayList(rules.Start(nil), moves)
		form, count := games.Canonical(position), min(len(position.Legal()), 24)
		for _, searcher := range []engine.Engine{New(rules, engine.Config{}), generic.New(rules, engine.Config{})} {
			analysis, _ := searcher.Analyze(t.Context(), position, engine.Limits{Nodes: 20_000, Lines: count}, nil)
			scores := map[game.Move]engine.Score{}
			for _, line := range analysis.Lines {
				known, seen := scores[form.Move(line.Move)]
				if _, _, err := notation.PlayList(position, notation.List(line.PV)); seen && known != line.Score || err != nil || line.PV[0] != line.Move {
					t.Errorf("%s: %+v beside %+v: %v", spec, line, known, err)
				}
				scores[form.Move(line.Move)] = line.Score
			}
			if len(analysis.Lines) != count {
				t.Errorf("%s: %d lines, want %d", spec, len(analysis.Lines), count)
			}
		}
	}
}

func TestAnAnalysisKeepsToItsMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, spec := range []string{"tictactoe", "five", "othello", "cube", "cube:players=3"} {
		rules := spectest.Load(t, spec)
		searcher := New(rules, engine.Config{})
		for position := rules.Start(random); !position.Outcome().Over; {
			legal := position.Legal()
			random.Shuffle(len(legal), func(a, b int) { legal[a], legal[b] = legal[b], legal[a] })
			asked := legal[:min(len(legal), 2)]
			analysis, _ := searcher.Analyze(t.Context(), position, engine.Limits{Nodes: 2000, Lines: 2, Moves: engine.Only(asked...)}, nil)
			if len(analysis.Lines) != len(asked) || slices.ContainsFunc(analysis.Lines, func(line engine.Line) bool { return !slices.Contains(asked, line.Move) }) {
				t.Fatalf("%s: asked for %v, got %+v", position, asked, analysis.Lines)
			}
			position, _ = position.Play(legal[0])
		}
	}
}
