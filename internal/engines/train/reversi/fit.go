package reversi

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// The fit narrows in three steps: the whole game, one stage, one phase. Each
// starts from the step before, so a pattern that is rare in a phase keeps what
// more samples have taught. A step's doubt is the variance of a parameter when it
// begins, as a share of that of a sample's noise.
const (
	gameDoubt, stageDoubt, phaseDoubt float32 = 0.015, 0.003, 0.001
	// stageMargin is how many plies beyond its own a stage learns from.
	stageMargin = 4
	stagePasses = 2
)

// belief is what is known of one parameter.
type belief struct{ mean, variance float32 }

// regression fits a sum of parameters to samples, one sample at a time, by a
// Kalman filter that keeps only each parameter's own variance. It gets as far
// in one pass as plain gradient descent does in many.
type regression struct {
	reader  *pattern.Evaluator
	sharing []sharing
	beliefs []belief
	random  *rand.Rand
}

func fit(ctx context.Context, all *samples, random *rand.Rand) (pattern.Weights, error) {
	weights := untrained().Weights
	sharing, parameters := shareParameters()
	whole := regression{pattern.NewEvaluator(weights), sharing, make([]belief, parameters), random}
	whole = whole.refined(all.between(0, len(all), 1), gameDoubt)
	for stage := 0; stage < pattern.Stages && ctx.Err() == nil; stage++ {
		low, high := stageEmpties(stage)
		staged := whole
		for range stagePasses {
			staged = staged.refined(all.between(low-stageMargin, high+stageMargin, 1), stageDoubt)
		}
		for _, first := range []int{low, low + 1} {
			phased := staged.refined(all.between(first, high, 2), phaseDoubt)
			phased.export(weights[pattern.Phase(first)*pattern.TableSize:])
		}
	}
	return weights, ctx.Err()
}

// refined is a copy that has also learnt from some samples, which it shuffles.
func (r regression) refined(samples []sample, doubt float32) regression {
	r.beliefs = slices.Clone(r.beliefs)
	for index := range r.beliefs {
		r.beliefs[index].variance = doubt
	}
	r.beliefs[noCore] = belief{}
	r.random.Shuffle(len(samples), func(a, b int) { samples[a], samples[b] = samples[b], samples[a] })
	for _, sample := range samples {
		r.learn(sample)
	}
	return r
}

func (r *regression) learn(sample sample) {
	var terms [pattern.Terms]int32
	r.reader.Terms(&terms, sample.board)
	var room [2 * pattern.Terms]*belief
	involved := room[:0]
	for _, term := range &terms {
		shared := r.sharing[term]
		if involved = append(involved, &r.beliefs[shared.own]); shared.core != noCore {
			involved = append(involved, &r.beliefs[shared.core])
		}
	}
	miss, variance := sample.target, float32(1)
	for _, belief := range involved {
		miss -= belief.mean
		variance += belief.variance
	}
	precision := 1 / variance
	for _, belief := range involved {
		gain := belief.variance * precision
		belief.mean += gain * miss
		belief.variance -= gain * belief.variance
	}
}

func (r *regression) export(table pattern.Weights) {
	for index, shared := range r.sharing {
		weight := math.Round(float64(r.beliefs[shared.own].mean+r.beliefs[shared.core].mean) * pattern.Disc)
		table[index] = byte(int8(min(max(weight, math.MinInt8), math.MaxInt8)))
	}
}
