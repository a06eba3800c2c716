package renju_test

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/renju"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/player"
)

// BenchmarkLevel7 plays whole games, one for each iteration, and reports the first player's share of the
// points. Against itself that player always opens. Against a level 7 whose whole opening is random, it opens every
// other game. The seeds are fixed and the level is bounded by nodes, so the figures are the same on every machine.
func BenchmarkLevel7(b *testing.B) {
	for _, rule := range []opening.Rule{renju.Soosyrv8, renju.Taraguchi10} {
		for _, opponent := range []string{"random", "itself"} {
			b.Run(rule.Name()+"/"+opponent, func(b *testing.B) {
				games, points, black, drawn := 0, 0.0, 0.0, 0.0
				for ; b.Loop(); games++ {
					first, second := build(b, "smart:level=7", games, 1), build(b, "smart:level=7", games, 2)
					players, seat := []player.Player{first, second}, game.Seat(1)
					if opponent == "random" {
						players[1] = opensAs{second, build(b, "random", games, 3).(opening.Decider)}
						if games%2 == 1 {
							slices.Reverse(players)
							seat = 2
						}
					}
					rec := play(b, rule, players).Record
					seat = rec.Opening().Reseat(seat)
					points, black = points+pointsOf(rec, seat), black+pointsOf(rec, 1)
					b.Logf("%v in seat %d after %d moves: %v %v", pointsOf(rec, seat), seat, len(rec.Moves), rec.Moves[:6], rec.Opening().Choices)
					if rec.Winner == game.NoSeat {
						drawn++
					}
				}
				b.ReportMetric(100*points/float64(games), "%score")
				b.ReportMetric(100*black/float64(games), "%black")
				b.ReportMetric(100*drawn/float64(games), "%drawn")
			})
		}
	}
}

// opensAs moves as one player does, and decides as another.
type opensAs struct {
	player.Player
	opening.Decider
}

// stopper gives up at its first move after the opening.
type stopper struct{}

func (stopper) Move(context.Context, player.Turn) (game.Move, error) { return "", player.ErrResign }

func pointsOf(rec record.Record, seat game.Seat) float64 {
	return map[game.Seat]float64{seat: 1, game.NoSeat: 0.5}[rec.Winner]
}

func build(t testing.TB, spec string, seed, stream int) player.Player {
	t.Helper()
	entry, err := roster.Parse(spec)
	if err != nil {
		t.Fatal(err)
	}
	built, err := entry.Player(start(t).Rules(), roster.Supplies{Random: rand.New(rand.NewPCG(uint64(seed), uint64(stream))), Engine: engine.Config{Memory: 2 << 20}})
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func start(t testing.TB) game.Position {
	t.Helper()
	rules, err := catalog.Load("renju")
	if err != nil {
		t.Fatal(err)
	}
	return rules.Start(nil)
}

// after is a game in which these stones and choices, such as "h8 black", have been made.
func after(t testing.TB, rule opening.Rule, acts []string) referee.State {
	t.Helper()
	rec := record.New(start(t), make([]record.Player, 2))
	rec.SetOpening(opening.State{Rule: rule})
	state, err := referee.New(rec)
	for _, act := range acts {
		decision := opening.Decision{Stones: []game.Move{game.Move(act)}}
		if state.Stage().IsChoice() {
			decision = opening.Decision{Choice: opening.Choice(act)}
		}
		if err == nil {
			state, err = state.Decide(decision, time.Time{})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func play(t testing.TB, rule opening.Rule, players []player.Player) referee.State {
	t.Helper()
	state, err := referee.Play(t.Context(), after(t, rule, nil), players, clock.System{})
	if err = cmp.Or(err, state.Forfeit); err != nil {
		t.Fatal(err)
	}
	return state
}

func TestTheEngineDecidesSensibly(t *testing.T) {
	// White's fourth stone in a corner leaves Black far ahead with any nearby fifth.
	const idle, sound = "h8 h9 i9 white a1 ", "h8 black i9 white j10 black "
	for _, test := range []struct {
		rule opening.Rule
		acts string
		want func(opening.Decision) bool
	}{
		{renju.Soosyrv8, idle, func(d opening.Decision) bool { return d.Choice == "8" }},
		{renju.Soosyrv8, idle + "2", func(d opening.Decision) bool { return d.Choice == renju.Black }},
		{renju.Soosyrv8, idle + "3 black", func(d opening.Decision) bool {
			return len(d.Stones) == 3 && !slices.ContainsFunc(d.Stones, func(stone game.Move) bool { return stone[0] < 'f' || stone[0] > 'k' })
		}},
		{renju.Soosyrv8, idle + "3 black i8 o15 j10", func(d opening.Decision) bool { return d.Stones[0] == "o15" }},
		{renju.Taraguchi10, "h8 black h9 white i9 black e5", func(d opening.Decision) bool { return d.Choice == renju.Ten }},
		{renju.Taraguchi10, sound + "i8 black d4", func(d opening.Decision) bool { return d.Choice == renju.White }},
	} {
		turn := after(t, test.rule, strings.Fields(test.acts)).Turn(time.Time{})
		if decision, err := opening.Ask(t.Context(), build(t, "smart:level=1", 1, 1), turn); err != nil || !test.want(decision) {
			t.Errorf("after %s it decides %v (%v)", test.acts, decision, err)
		}
	}
}

func TestEveryPlayerGetsThroughAndTheEngineVaries(t *testing.T) {
	for _, rule := range []opening.Rule{renju.Soosyrv8, renju.Taraguchi10} {
		seen := map[string]bool{}
		specs := []string{"random", "dumb", "minimax:depth=1", "smart:nodes=1", "smart:nodes=2000", "smart:nodes=2000", "smart:nodes=2000", "smart:time=1ms"}
		for seed, spec := range specs {
			var players []player.Player
			for stream := range 2 {
				players = append(players, opensAs{stopper{}, asked{build(t, spec, seed, stream)}})
			}
			state := play(t, rule, players)
			key := symmetry.Canonical(state.Position(), symmetry.All(state.Rules().Board())).String()
			if state.Ply() != 5 {
				t.Errorf("under %s, %s opens %v", rule.Name(), spec, state.Record.Moves)
			}
			// The last player is bounded by time, so its opening depends on the machine.
			if seed < len(specs)-1 {
				seen[key] = true
			}
		}
		// Even openings are few enough for two to be alike by chance.
		if seeded := len(specs) - 1; len(seen) < seeded-1 {
			t.Errorf("under %s, only %d of %d openings differ", rule.Name(), len(seen), seeded)
		}
	}
}

// asked decides as [opening.Ask] has a player decide.
type asked struct{ player player.Player }

func (a asked) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	return opening.Ask(ctx, a.player, turn)
}
