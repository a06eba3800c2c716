package mnk

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engine"
	"github.com/parlor-games/parlor/internal/notation"
)

func BenchmarkSearch(b *testing.B) {
	for _, spec := range []string{"gomoku", "renju", "gomoku:rule=caro", "gomoku:size=20"} {
		b.Run(spec, func(b *testing.B) {
			position, nodes := after(b, spec, middleGame), int64(0)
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
		position := after(b, spec, middleGame+" l6 m5 h7 f9")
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

// BenchmarkLevels plays each level against the one below, a pair of games to
// an iteration, from two stones set at random near the centre.
func BenchmarkLevels(b *testing.B) {
	for level := engine.LowestLevel + 1; level <= engine.TopLevel; level++ {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			chance, points := seeded(1), 0.0
			for b.Loop() {
				first := notation.GridMove(5+chance.IntN(2), 5+chance.IntN(5))
				second := notation.GridMove(7+chance.IntN(3), 5+chance.IntN(5))
				opening := after(b, "gomoku", string(first+second))
				points += playOut(b, opening, [2]engine.Level{level, level - 1}, chance)
				points += 1 - playOut(b, opening, [2]engine.Level{level - 1, level}, chance)
			}
			b.ReportMetric(100*points/float64(2*b.N), "%score")
		})
	}
}

// playOut gives X's share of the point.
func playOut(b *testing.B, position game.Position, levels [2]engine.Level, chance *rand.Rand) float64 {
	engines := [2]*Engine{engineFor(position), engineFor(position)}
	for !position.Outcome().Over {
		seat := position.Turn() - 1
		position = must(position.Play(must(engines[seat].Choose(b.Context(), position, levels[seat], engine.Limits{}, chance))))
	}
	return [...]float64{0.5, 1, 0}[position.Outcome().Winner]
}

// BenchmarkFirstMove gives a new engine 100 ms. Run it alone, so that its first
// iteration also builds the tables.
func BenchmarkFirstMove(b *testing.B) {
	position := after(b, "renju", "h8 h9")
	var slowest time.Duration
	for b.Loop() {
		began := time.Now()
		fresh := New(position.Rules().(*mnk.Rules), engine.Config{})
		must(fresh.Choose(b.Context(), position, engine.TopLevel, engine.Limits{Time: 100 * time.Millisecond}, seeded(1)))
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
