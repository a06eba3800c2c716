package reversi

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

const (
	// The endings on which estimates are centred reach so many plies past the search, if they can be solved quickly.
	centringHorizon = 14
	// Neither side leads in them by more discs than this.
	maxCentringLead = 20
	// Misses are averaged over the depths from this share of the round's up to the whole.
	minCentringDepthShare = 0.75
)

// centre shifts the estimates so that a search of about the round's depth is
// right on average. The boards that decide a search are no fair sample, as they
// were chosen for their estimates. Unshifted, values swing from one depth to the
// next, and are wrong about what the last move of the game is worth.
func (m *Model) centre(ctx context.Context, games []playedGame, plan Round, random *rand.Rand) error {
	if plan.Endings == 0 {
		return nil
	}
	empties := min(plan.Depth+centringHorizon, search.MaxEmptiesFitted)
	prober, endings := newProber(m.forSearch()), between(samplesOf(games, 0), empties-1, empties)
	// Both are indexed by the parity of the empty cells where a search ends.
	var misses, counts [2]float64
	for done := 0; done < plan.Endings && ctx.Err() == nil; {
		ending := endings[random.IntN(len(endings))]
		if ending.board.Moves() == 0 || math.Abs(float64(ending.target)) > maxCentringLead {
			continue
		}
		exact := prober.values(ctx, ending.board, search.Request{Proof: true})[search.Exact]
		values := prober.values(ctx, ending.board, search.Request{Limits: engine.Limits{Depth: plan.Depth}})
		for depth := int(float64(plan.Depth) * minCentringDepthShare); depth <= plan.Depth; depth++ {
			parity := (ending.board.Empties() - depth) % 2
			misses[parity] += alternating(depth) * (exact - values[search.Depth(depth)]).Discs()
			counts[parity]++
		}
		done++
	}
	for empties := range m.Draft.Heads {
		m.Draft.Heads[empties][offsetPlace] += float32(misses[empties%2] / max(counts[empties%2], 1) / discsPerOutput)
	}
	return ctx.Err()
}

// removeDrift extends the centring to the opening. Shallow games undervalue
// having the last move, so in a deeper game the other side's value sinks from
// ply to ply. That drift is measured in such games, and taken out of the estimates.
func (m *Model) removeDrift(ctx context.Context, plan Round, random *rand.Rand) error {
	if plan.DriftGames == 0 {
		return nil
	}
	games, err := newSelfPlayer(m.forSearch(), plan, random).playMany(ctx, plan.DriftGames)
	var drift, plies float64
	for _, game := range games {
		boards := game.boards()
		for index := 1; index < len(boards); index++ {
			before, step := boards[index-1], game.Steps[index-1]
			value, next := search.Value(step.Value).Discs(), search.Value(game.Steps[index].Value).Discs()
			passed := boards[index] != before.Play(int(step.Cell))
			if !step.Strayed && !passed && before.Empties() > search.MaxEmptiesFitted && math.Abs(value) <= maxCentringLead {
				drift += alternating(before.Empties()) * (-next - value)
				plies++
			}
		}
	}
	for empties := range m.Draft.Heads {
		pliesToCentre := float64(max(empties+plan.Depth-search.MaxEmptiesFitted, 0))
		m.Draft.Heads[empties][offsetPlace] += float32(alternating(empties) * pliesToCentre * drift / max(plies, 1) / discsPerOutput)
	}
	return err
}

// alternating is 1 for an even number, and -1 for an odd one.
func alternating(number int) float64 { return float64(1 - number%2*2) }
