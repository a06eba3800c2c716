package mnk

import (
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

func BenchmarkSearch(b *testing.B) {
	for _, spec := range []string{"gomoku", "renju", "gomoku:rule=caro", "gomoku:size=20"} {
		b.Run(spec, func(b *testing.B) {
			position, nodes := spectest.After(b, spec, middleGame), int64(0)
			for b.Loop() {
				nodes += must(engineFor(position).Analyze(b.Context(), position, engine.Limits{Nodes: 300_000}, nil)).Nodes
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}

// BenchmarkListAnswers asks of every legal move whether it answers a puzzle.
func BenchmarkListAnswers(b *testing.B) {
	for _, spec := range []string{"gomoku", "renju"} {
		position := spectest.After(b, spec, middleGame+" l6 m5 h7 f9")
		e := engineFor(position)
		for _, goal := range []struct {
			name string
			ask  func(game.Position) (engine.Proof, error)
		}{
			{"win-in-3", func(next game.Position) (engine.Proof, error) { return e.ForcedLoss(b.Context(), next, 2) }},
			{"survive-3", func(next game.Position) (engine.Proof, error) { return e.ForcedWin(b.Context(), next, 3) }},
			{"win-by-fours", func(next game.Position) (engine.Proof, error) { return e.LossByFours(b.Context(), next) }},
		} {
			b.Run(spec+"/"+goal.name, func(b *testing.B) {
				for b.Loop() {
					e = engineFor(position)
					for _, move := range position.Legal() {
						must(goal.ask(must(position.Play(move))))
					}
				}
			})
		}
	}
}

// BenchmarkFirstMove gives a new engine 100 ms. Run it alone, so that its first
// iteration also builds the tables.
func BenchmarkFirstMove(b *testing.B) {
	position := spectest.After(b, "renju", "h8 h9")
	var slowest time.Duration
	for b.Loop() {
		began := time.Now()
		fresh := New(position.Rules().(*mnk.Rules), engine.Config{})
		must(fresh.Choose(b.Context(), position, engine.TopLevel, engine.Limits{Time: 100 * time.Millisecond}, seeded(1)))
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
