package rating

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Pentanomial counts the pairs of games in which the first player took 0, ½, 1, 1½ and 2 points.
type Pentanomial [5]int

// SPRT tests whether the first player leads by Elo0 or by Elo1. Alpha is the
// probability of wrongly settling on Elo1, and Beta on Elo0. The zero SPRT is no test.
type SPRT struct {
	Elo0  float64 `json:"elo0"`
	Elo1  float64 `json:"elo1"`
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
}

// Verdict is the hypothesis that a test has accepted. Its text is kept in JSON.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	H0        Verdict = "h0"
	H1        Verdict = "h1"
)

// ParseSPRT reads "ELO0,ELO1" or "ELO0,ELO1,ALPHA,BETA". Empty text is no test.
func ParseSPRT(text string) (SPRT, error) {
	const defaultRisk, maxRisk, maxElo = 0.05, 0.5, 1000
	if text == "" {
		return SPRT{}, nil
	}
	refusal := words.Refusal("match.bad-sprt", "Text", text, "Most", maxElo)
	values, fields := []float64{0, 0, defaultRisk, defaultRisk}, strings.Split(text, ",")
	if len(fields) != 2 && len(fields) != len(values) {
		return SPRT{}, refusal
	}
	for index, field := range fields {
		var err error
		if values[index], err = strconv.ParseFloat(strings.TrimSpace(field), 64); err != nil {
			return SPRT{}, refusal
		}
	}
	test := SPRT{values[0], values[1], values[2], values[3]}
	isRisk := func(risk float64) bool { return risk >= 1e-9 && risk < maxRisk }
	if -maxElo <= test.Elo0 && test.Elo0 < test.Elo1 && test.Elo1 <= maxElo && isRisk(test.Alpha) && isRisk(test.Beta) {
		return test, nil
	}
	return SPRT{}, refusal
}

// IsZero reports whether there is no test.
func (s SPRT) IsZero() bool { return s == SPRT{} }

// String is the form that [ParseSPRT] reads.
func (s SPRT) String() string {
	if s.IsZero() {
		return ""
	}
	return fmt.Sprintf("%g,%g,%g,%g", s.Elo0, s.Elo1, s.Alpha, s.Beta)
}

// Bounds are the log-likelihood ratios at which H0 and H1 are accepted.
func (s SPRT) Bounds() (lower, upper float64) {
	return math.Log(s.Beta / (1 - s.Alpha)), math.Log((1 - s.Beta) / s.Alpha)
}

// Decide gives the verdict on the pairs so far.
func (s SPRT) Decide(pairs Pentanomial) Verdict {
	lower, upper := s.Bounds()
	switch ratio := s.LLR(pairs); {
	case ratio <= lower:
		return H0
	case ratio >= upper:
		return H1
	}
	return Undecided
}

// LLR is the generalized log-likelihood ratio: each hypothesis is represented
// by the likeliest of all distributions that have its mean score.
func (s SPRT) LLR(pairs Pentanomial) float64 {
	if pairs == (Pentanomial{}) {
		return 0
	}
	return pairs.likelihood(expected(s.Elo1/eloPerLogit)) - pairs.likelihood(expected(s.Elo0/eloPerLogit))
}

// likelihood is the logarithm of the greatest likelihood under a mean score, but for a
// constant. The likeliest distribution is the observed one with each outcome divided by
// 1 + tilt × (score − mean), for the one tilt that gives it that mean.
func (p Pentanomial) likelihood(mean float64) (sum float64) {
	// An outcome that has not come up yet must stay possible.
	const trace, halvings = 1e-3, 50
	var counts, excess [len(p)]float64
	for outcome, count := range p {
		counts[outcome], excess[outcome] = max(float64(count), trace), float64(outcome)/float64(len(p)-1)-mean
	}
	low, high, tilt := -1/(1-mean), 1/mean, 0.0
	for range halvings {
		tilt = (low + high) / 2
		drift := 0.0
		for outcome, count := range counts {
			drift += count * excess[outcome] / (1 + tilt*excess[outcome])
		}
		if drift > 0 {
			low = tilt
		} else {
			high = tilt
		}
	}
	for outcome, count := range counts {
		sum -= count * math.Log1p(tilt*excess[outcome])
	}
	return sum
}
