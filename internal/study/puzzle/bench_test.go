package puzzle

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
)

// BenchmarkAnswer checks answers along the lines of every shipped puzzle, each
// with a new checker as a server would, and reports the slowest. At each step it
// tries all the right moves, and an even spread of up to eight wrong ones.
func BenchmarkAnswer(b *testing.B) {
	for _, name := range Games() {
		b.Run(name, func(b *testing.B) {
			watch := stopwatch{B: b}
			for b.Loop() {
				for _, p := range collectionOf(name).Puzzles {
					watch.walk(p.Begin(), map[string]bool{})
				}
			}
			b.ReportMetric(watch.worst.Seconds()*1000, "worst-ms")
			b.ReportMetric(watch.total.Seconds()*1000/float64(watch.answers), "ms/answer")
			b.Logf("%d answers; the slowest is %s", watch.answers, watch.where)
		})
	}
}

type stopwatch struct {
	*testing.B
	worst, total time.Duration
	answers      int
	where        string
}

func (s *stopwatch) walk(attempt Attempt, seen map[string]bool) {
	// Spare fours can be played in any order, so their lines multiply without being new.
	const wrongMoves, maxSteps = 8, 12
	position := attempt.Position()
	if seen[position.String()] || len(seen) == maxSteps {
		return
	}
	seen[position.String()] = true
	var moves []game.Move
	for _, answer := range must(must(NewChecker(position.Rules())).answers(s.Context(), attempt, everyAnswer)) {
		moves = append(moves, answer.move)
	}
	wrong := slices.DeleteFunc(position.Legal(), func(move game.Move) bool { return slices.Contains(moves, move) })
	for index := 0; index < len(wrong); index += len(wrong)/wrongMoves + 1 {
		moves = append(moves, wrong[index])
	}
	for _, move := range moves {
		began := time.Now()
		verdict := must(must(NewChecker(position.Rules())).Answer(s.Context(), attempt, move))
		took := time.Since(began)
		if s.total, s.answers = s.total+took, s.answers+1; took > s.worst {
			s.worst, s.where = took, fmt.Sprintf("%s after %v in puzzle %s", move, attempt.Moves, attempt.Puzzle.ID)
		}
		if verdict.Right && !verdict.Solved {
			s.walk(verdict.Next, seen)
		}
	}
}
