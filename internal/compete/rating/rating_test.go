package rating

import (
	"math"
	"math/rand/v2"
	"testing"
)

func samplesOf(first, second int, pairs Pentanomial) (samples []Sample) {
	for halves, count := range pairs {
		if count > 0 {
			samples = append(samples, Sample{[]Bout{{first, second, 2, float64(halves) / 2}}, float64(count)})
		}
	}
	return samples
}

func expectNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

// The figures come from the closed form: Elo is -400 log10(1/s - 1) for the mean
// score s, and its error is 1.96 standard errors of s times that curve's slope.
func TestTwoPlayers(t *testing.T) {
	for pairs, want := range map[Pentanomial][2]float64{
		{10, 40, 100, 60, 15}:          {23.197, 21.280},
		{223, 9863, 21279, 10037, 246}: {0.918, 1.206},
		{30, 0, 50, 0, 12}:             {-68.864, 47.741},
	} {
		fitted := Fit(2, samplesOf(0, 1, pairs))
		expectNear(t, "the lead", fitted[0].Elo-fitted[1].Elo, want[0], 0.001)
		expectNear(t, "its error", 2*fitted[0].Error, want[1], 0.001)
	}
}

// The ratings come from Zermelo's iteration, and the errors from the
// infinitesimal jackknife: fitting again with each pair weighted a little more.
func TestThreePlayers(t *testing.T) {
	samples := append(samplesOf(0, 1, Pentanomial{2, 4, 10, 8, 6}), samplesOf(0, 2, Pentanomial{1, 1, 6, 9, 13})...)
	fitted := Fit(3, append(samples, samplesOf(1, 2, Pentanomial{3, 5, 9, 7, 6})...))
	for player, want := range [][2]float64{{90.030, 37.577}, {-8.206, 37.393}, {-81.825, 38.482}} {
		expectNear(t, "Elo", fitted[player].Elo, want[0], 0.001)
		expectNear(t, "the error", fitted[player].Error, want[1], 0.001)
	}
}

func TestASweepCountsAsIfOneMoreGameWereDrawn(t *testing.T) {
	fitted := Fit(2, samplesOf(0, 1, Pentanomial{4: 50}))
	expectNear(t, "the lead", 2*fitted[0].Elo, 400*math.Log10(100.5/0.5), 0.001)
	if fitted[0].Error < 100 {
		t.Errorf("a sweep says little of the lead, yet its error is %.0f", fitted[0].Error)
	}
}

func TestResultsThatAreAllAlikeStillHaveAnError(t *testing.T) {
	fitted := Fit(2, samplesOf(0, 1, Pentanomial{2: 50}))
	expectNear(t, "the error", 2*fitted[0].Error, 1.959964*0.05*4*400/math.Ln10, 0.001)
}

func TestAClassInWhichTheBetterAlwaysWins(t *testing.T) {
	const players = 30
	var samples []Sample
	for first := range players {
		for second := first + 1; second < players; second++ {
			samples = append(samples, samplesOf(first, second, Pentanomial{4: 5})...)
		}
	}
	fitted := Fit(players+1, samples)
	for player := 1; player < players; player++ {
		if !(fitted[player].Elo < fitted[player-1].Elo && fitted[player].Error > 0) {
			t.Fatalf("player %d has %+v after %+v", player, fitted[player], fitted[player-1])
		}
	}
	if fitted[players].Known {
		t.Error("a player without games has a rating")
	}
}

// The figures come from maximizing each likelihood directly, over all five
// probabilities, by golden-section search.
func TestLLR(t *testing.T) {
	for _, known := range []struct {
		pairs           Pentanomial
		elo0, elo1, llr float64
		verdict         Verdict
	}{
		{Pentanomial{10, 40, 100, 60, 15}, 0, 10, 1.5185, Undecided},
		{Pentanomial{223, 9863, 21279, 10037, 246}, 0.5, 2.5, -3.0741, H0},
		{Pentanomial{30, 0, 50, 0, 12}, -5, 5, -1.1346, Undecided},
		{Pentanomial{0, 0, 2, 0, 10}, 0, 100, 2.9635, H1},
		{Pentanomial{0, 0, 50, 0, 0}, 0, 10, -1.4520, Undecided},
	} {
		test := SPRT{known.elo0, known.elo1, 0.05, 0.05}
		expectNear(t, "the ratio", test.LLR(known.pairs), known.llr, 0.0001)
		if got := test.Decide(known.pairs); got != known.verdict {
			t.Errorf("%v: %s, want %s", known.pairs, got, known.verdict)
		}
	}
}

// drawPair plays both sides of an opening that favours one of them, with a third of the games drawn.
func drawPair(elo float64, random *rand.Rand) (halves int) {
	const draws, bias = 1.0 / 3, 0.15
	for _, edge := range []float64{bias, -bias} {
		if roll := random.Float64(); roll < draws {
			halves++
		} else if roll < expected(elo/eloPerLogit)+edge+draws/2 {
			halves += 2
		}
	}
	return halves
}

func TestErrorRatesOfTheTest(t *testing.T) {
	const runs = 2000
	test, random := SPRT{0, 50, 0.05, 0.10}, rand.New(rand.NewPCG(1, 2))
	for _, truth := range []struct {
		elo, rate float64
		wrong     Verdict
	}{{test.Elo0, test.Alpha, H1}, {test.Elo1, test.Beta, H0}} {
		mistakes := 0
		for range runs {
			pairs, verdict := Pentanomial{}, Undecided
			for ; verdict == Undecided; verdict = test.Decide(pairs) {
				pairs[drawPair(truth.elo, random)]++
			}
			if verdict == truth.wrong {
				mistakes++
			}
		}
		t.Logf("at %g Elo, %d of %d tests err", truth.elo, mistakes, runs)
		expectNear(t, "the error rate", float64(mistakes)/runs, truth.rate, 0.2*truth.rate)
	}
}

func TestTheIntervalCoversTheTruth(t *testing.T) {
	const runs, elo = 10000, 40
	random, covered := rand.New(rand.NewPCG(3, 4)), 0
	for range runs {
		var pairs Pentanomial
		for range 100 {
			pairs[drawPair(elo, random)]++
		}
		if fitted := Fit(2, samplesOf(0, 1, pairs))[0]; math.Abs(fitted.Elo-elo/2) <= fitted.Error {
			covered++
		}
	}
	t.Logf("%d of %d intervals cover it", covered, runs)
	expectNear(t, "the coverage", float64(covered)/runs, 0.95, 0.01)
}

func FuzzParseSPRT(f *testing.F) {
	for _, text := range []string{"0,10", "-5, 5,0.01,0.2", "10,0", "NaN,1", "0,1,0,0", "0,Inf", "1,2,3", "-1000,1000"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		test, err := ParseSPRT(text)
		if err != nil || test.IsZero() {
			return
		}
		lower, upper := test.Bounds()
		ratio := test.LLR(Pentanomial{1, 0, 2, 0, 9})
		if again, err := ParseSPRT(test.String()); err != nil || again != test || !(lower < 0 && upper > 0) || math.IsNaN(ratio*0) {
			t.Errorf("%q gives %v, with the ratio %g in (%g, %g)", text, test, ratio, lower, upper)
		}
	})
}
