package cube

import (
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// plainWinners is, from the rules alone, everyone who might win if each seat
// prefers a win to a draw, and a draw to a loss. Bit 0 stands for a draw.
func plainWinners(t *testing.T, position game.Position, known map[string]uint) uint {
	if outcome := position.Outcome(); outcome.Over {
		return 1 << outcome.Winner
	}
	winners, found := known[position.String()]
	if found {
		return winners
	}
	const draw = 1
	win, acceptable := uint(1)<<position.Turn(), ^uint(0)
	for _, move := range position.Legal() {
		after := plainWinners(t, play(t, position, move), known)
		winners |= after
		if after == win {
			acceptable = win
		} else if after&^(win|draw) == 0 {
			acceptable &= win | draw
		}
	}
	known[position.String()] = winners & acceptable
	return winners & acceptable
}

func TestThreeSeatsClaimOnlyWhatIsTrue(t *testing.T) {
	e, results := newEngine(t, threeSeats), map[engine.Result]int{}
	for position := range scattered(t, threeSeats, 400, 3, 5) {
		got, err := e.Solve(t.Context(), position, engine.SolveOptions{})
		results[got.Result]++
		if got.Result == engine.Unknown || got.Plies == 1 {
			continue
		}
		winners, win := plainWinners(t, position, map[string]uint{}), uint(1)<<position.Turn()
		holds := map[engine.Result]bool{engine.Win: winners == win, engine.Draw: winners == 1, engine.Loss: winners&(win|1) == 0}
		if err != nil || !holds[got.Result] {
			t.Errorf("%s: got %+v, %v, but the winners are %04b", position, got, err, winners)
		}
	}
	if results[engine.Win] == 0 || results[engine.Loss] == 0 {
		t.Errorf("too few results were tested: %v", results)
	}
}

func TestThreeSeatsBlockTheNextPlayer(t *testing.T) {
	position := spectest.Parse(t, threeSeats, "WW-------/-----B---/------R-- R")
	analysis, err := newEngine(t, threeSeats).Analyze(t.Context(), position, engine.Limits{Depth: 3, Lines: 54}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range analysis.Lines {
		after := play(t, position, line.Move)
		losesAtOnce := slices.ContainsFunc(after.Legal(), func(move game.Move) bool { return play(t, after, move).Outcome().Winner == 2 })
		if losesAtOnce != (line.Score == engine.Proved(engine.Loss, 2)) || losesAtOnce && line.Move == analysis.Best() {
			t.Errorf("%s is scored %+v", line.Move, line.Score)
		}
	}
}

func TestThreeSeatsAreNoProver(t *testing.T) {
	if _, is := newEngine(t, threeSeats).(engine.Prover); is {
		t.Error("a prover's answers are for two seats")
	}
}

func BenchmarkThreeSeats(b *testing.B) {
	start := spectest.Load(b, threeSeats).Start(nil)
	for b.Loop() {
		if _, err := newEngine(b, threeSeats).Analyze(b.Context(), start, engine.Limits{Depth: 6}, nil); err != nil {
			b.Fatal(err)
		}
	}
}
