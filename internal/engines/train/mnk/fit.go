package mnk

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

const (
	samplesPerStep = 1024
	// The rates rise over the first steps, and then fall to nothing.
	warmUpSteps         = 100
	traitRate, headRate = 0.012, 0.008
	decay               = 0.02
	// damping keeps the few samples of a rare trait from moving it far.
	damping = 0.03
)

// fit improves the draft by so many passes over the samples, at a share of the full rates.
func (d *draft) fit(ctx context.Context, samples []sample, epochs int, pace float64, random *rand.Rand) error {
	p, traits, heads := newPass(), rows.NewLearner(d.Traits), rows.NewLearner(d.Heads)
	done, steps := 0.0, float64(epochs*(len(samples)/samplesPerStep+1))
	for range epochs {
		for batch := range slices.Chunk(random.Perm(len(samples)), samplesPerStep) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			d.assemble(p.kinds, p.heads)
			for _, index := range batch {
				p.forward(&samples[index])
				p.grade(&samples[index])
				p.backward()
			}
			p.handOver(traits.Slopes, heads.Slopes)
			done++
			share := float32(pace * math.Min(done/warmUpSteps, 1) * (1 - done/steps))
			traits.Step(share*traitRate, decay, damping)
			heads.Step(share*headRate, decay, damping)
		}
	}
	return nil
}

// handOver moves the slopes of the assembled weights to the parts that they were assembled from.
func (p *pass) handOver(traits, heads []rows.Row) {
	catalogue := windowCatalogue()
	for kind := range catalogue.bare {
		for channel, weight := range p.kinds[kind] {
			// A bare window's vector cannot rise above zero, but it may come back down.
			if slope := &p.kindSlopes[kind][channel]; weight == 0 {
				*slope = max(*slope, 0)
			}
		}
	}
	rows.Scatter(traits, p.kindSlopes, catalogue.picks)
	for index := range p.headSlopes {
		rows.Spread(heads[index%headRows:][:1], ones, &p.headSlopes[index])
	}
	copy(heads[headRows:], p.headSlopes)
	clear(p.kindSlopes)
	clear(p.headSlopes)
}

// measure gives the draft's mean losses on some samples.
func (d *draft) measure(samples []sample) (mean losses) {
	p, values, choices := newPass(), 0.0, 0.0
	d.assemble(p.kinds, p.heads)
	for index := range samples {
		p.forward(&samples[index])
		lost := p.grade(&samples[index])
		mean.value, mean.choice = mean.value+lost.value, mean.choice+lost.choice
		if samples[index].quiet {
			values++
		}
		choices += float64(min(p.choices, 1))
	}
	return losses{mean.value / max(values, 1), mean.choice / max(choices, 1)}
}
