package generic_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/engines/generic"
	"github.com/parlor-games/parlor/internal/games"
)

// The families' own solvers and counters are the reference.
func TestAgreesWithTheOwnEngines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for spec, maxEmpties := range map[string]int{"tictactoe": 9, "othello": 7, "cube": 4} {
		rules, _ := games.Load(spec)
		own, plain := engines.New(rules, engine.Config{}), generic.New(rules, engine.Config{})
		for range 10 {
			for position := rules.Start(random); !position.Outcome().Over; {
				if engine.Empties(position) <= maxEmpties {
					want, _ := own.Solve(t.Context(), position, engine.SolveOptions{})
					got, err := plain.Solve(t.Context(), position, engine.SolveOptions{})
					if err != nil || got.Result != want.Result || spec == "cube" && got.Plies != want.Plies {
						t.Fatalf("%s: solved as %+v, want %+v: %v", position, got, want, err)
					}
					wantLeaves, _ := own.Perft(t.Context(), position, 3)
					if leaves, _ := plain.Perft(t.Context(), position, 3); leaves != wantLeaves {
						t.Fatalf("%s: %d leaves, want %d", position, leaves, wantLeaves)
					}
				}
				legal := position.Legal()
				position, _ = position.Play(legal[random.IntN(len(legal))])
			}
		}
	}
}

func TestTheDefaultLevelBeatsRandomPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, spec := range []string{"five:size=6,k=4", "cube:players=3"} {
		rules, _ := games.Load(spec)
		wins := 0
		for range 10 {
			position := rules.Start(random)
			for !position.Outcome().Over {
				legal := position.Legal()
				move := legal[random.IntN(len(legal))]
				if position.Turn() == 2 {
					move, _ = generic.New(rules, engine.Config{}).Choose(t.Context(), position, engine.DefaultLevel, engine.Limits{}, random)
				}
				position, _ = position.Play(move)
			}
			if position.Outcome().Winner == 2 {
				wins++
			}
		}
		if wins < 8 {
			t.Errorf("%s: %d wins of 10 from the second seat", spec, wins)
		}
	}
}
