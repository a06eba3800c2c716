package mnk

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// learner is a model with what the descent keeps of each weight.
type learner struct {
	*weights.Model
	parameters [weights.Features][weights.Terms]parameter
}

type parameter struct {
	weight *float64
	// slope is the gradient of this batch, and squares sums those of the batches before.
	slope, squares float64
}

func (l *learner) parameter(feature int, term weights.Term) *parameter {
	l.parameters[feature][term].weight = &l.Model[feature][term]
	return &l.parameters[feature][term]
}

// entry is a feature's weight, and how many times it counts.
type entry struct {
	*parameter
	count float32
}

// lesson is a choice between alternatives, each with the share of the odds that it should get.
type lesson []alternative

type alternative struct {
	entries []entry
	share   float64
}

const (
	epochs    = 8
	batchSize = 32
	rate      = 0.05
	// firstSquares keeps the first sight of a rare feature from moving it far.
	firstSquares = 10
)

// descend fits the weights to some lessons by AdaGrad. It returns the mean
// cross-entropy of its last pass.
func descend(lessons []lesson, random *rand.Rand) (loss float64) {
	var used []*parameter
	for _, taught := range lessons {
		for _, alternative := range taught {
			for _, next := range alternative.entries {
				if next.squares == 0 {
					next.squares, used = firstSquares, append(used, next.parameter)
				}
			}
		}
	}
	for epoch := range epochs {
		random.Shuffle(len(lessons), func(first, second int) { lessons[first], lessons[second] = lessons[second], lessons[first] })
		loss = 0
		for batch := range slices.Chunk(lessons, batchSize) {
			for _, taught := range batch {
				loss += taught.addSlopes() / float64(len(lessons))
			}
			for _, next := range used {
				next.squares += next.slope * next.slope
				*next.weight -= rate * float64(epochs-epoch) / epochs * next.slope / math.Sqrt(next.squares)
				next.slope = 0
			}
		}
	}
	for _, next := range used {
		next.squares = 0
	}
	return loss
}

// addSlopes adds the gradient of the lesson's cross-entropy, and returns that.
func (l lesson) addSlopes() (loss float64) {
	odds, total := make([]float64, len(l)), 0.0
	for index, alternative := range l {
		for _, next := range alternative.entries {
			odds[index] += *next.weight * float64(next.count)
		}
		odds[index] = math.Exp(odds[index])
		total += odds[index]
	}
	for index, alternative := range l {
		share := odds[index] / total
		loss -= alternative.share * math.Log(share)
		for _, next := range alternative.entries {
			next.slope += (share - alternative.share) * float64(next.count)
		}
	}
	return loss
}
