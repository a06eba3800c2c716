package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

func TestGlickmansExample(t *testing.T) {
	got := Glicko{1500, 200, 0.06}.Update(
		Result{Glicko{1400, 30, 0.06}, 1}, Result{Glicko{1550, 100, 0.06}, 0}, Result{Glicko{1700, 300, 0.06}, 0})
	expectNear(t, "the rating", got.Rating, 1464.06, 0.02)
	expectNear(t, "the deviation", got.Deviation, 151.52, 0.02)
	expectNear(t, "the volatility", got.Volatility, 0.05999, 0.00001)
}

func TestEachIdleWeekIsAPeriodWithoutGames(t *testing.T) {
	known := Glicko{1700, 60, 0.06}
	if got := known.Idle(Period - time.Second); got != known {
		t.Errorf("in under a week it became %v", got)
	}
	if got := known.Idle(-3 * Period); got != known {
		t.Errorf("a clock that was set back made it %v", got)
	}
	expectNear(t, "after a week", known.Idle(Period).Deviation, 60.90, 0.01)
	expectNear(t, "after three and a half", known.Idle(7*Period/2).Deviation, known.Update().Update().Update().Deviation, 1e-9)
	if got, want := known.Idle(2000*Period), (Glicko{1700, 350, 0.06}); got != want {
		t.Errorf("after decades it is %v, want %v", got, want)
	}
}

func TestRatingsFindThePlayersStrengths(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	strengths := []float64{1100, 1300, 1500, 1700, 1900}
	ratings := []Glicko{Unrated, Unrated, Unrated, Unrated, Unrated}
	for range 3000 {
		pair := random.Perm(len(ratings))
		a, b, points := ratings[pair[0]], ratings[pair[1]], 0.0
		if random.Float64() < 1/(1+math.Pow(10, (strengths[pair[1]]-strengths[pair[0]])/400)) {
			points = 1
		}
		ratings[pair[0]], ratings[pair[1]] = a.Update(Result{b, points}), b.Update(Result{a, 1 - points})
		if rose := ratings[pair[0]].Rating > a.Rating; rose != (points == 1) {
			t.Fatalf("%v points took %v to %v", points, a, ratings[pair[0]])
		}
	}
	for index, got := range ratings {
		expectNear(t, "a rating", got.Rating, strengths[index], 2.5*got.Deviation)
		if got.Provisional() {
			t.Errorf("%v is still provisional", got)
		}
	}
}
