package engines

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/generic"
	"github.com/parlor-games/parlor/internal/games"
)

func load(t *testing.T, spec string) game.Rules {
	t.Helper()
	rules, err := games.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// A total changes with any change in what a search does. Only a change that is meant to may edit it.
func TestBenchTotals(t *testing.T) {
	for spec, want := range map[string]int64{
		"tictactoe": 6298, "gomoku": 170_211, "renju": 607_740, "othello": 15_385_483, "cube": 258_736, "cube:players=3": 1_820_776,
	} {
		if got, _, err := Bench(t.Context(), load(t, spec)); got != want || err != nil {
			t.Errorf("%s: %d nodes, want %d: %v", spec, got, want, err)
		}
	}
}

func TestEveryEngineHasItsFamily(t *testing.T) {
	for id := range byFamily {
		if !slices.ContainsFunc(games.Names(), func(name string) bool { return games.Named(name).ID == id }) {
			t.Errorf("no family has the ID %q", id)
		}
	}
}

// This is also run under WebAssembly, where no timer interrupts a search.
func TestSearchesStopAtTheDeadline(t *testing.T) {
	const timeout, slack = 100 * time.Millisecond, 900 * time.Millisecond
	for _, spec := range []string{"gomoku", "othello", "cube:players=3"} {
		rules := load(t, spec)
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
