package rows

import "math"

// Learner is weights, with what the Adam method keeps of each.
type Learner struct {
	// Slopes collects the gradient of a batch.
	Weights, Slopes []Row
	means, squares  []Row
}

// NewLearner starts from some weights, and changes them in place.
func NewLearner(weights []Row) *Learner {
	return &Learner{weights, make([]Row, len(weights)), make([]Row, len(weights)), make([]Row, len(weights))}
}

// step is the settings of one step. The kernel knows its layout.
type step struct {
	rate, keep             float32
	meanShare, squareShare float32
	damping                float32
	// tiny is added to every slope, or averages would fade into denormal numbers, which are slow.
	tiny float32
}

// Step moves the weights against their slopes, and clears those. Weights
// shrink by decay times the rate. Slopes well below damping count for little.
func (l *Learner) Step(rate, decay, damping float32) {
	fastAdam(l.Weights, l.Slopes, l.means, l.squares, &step{rate, 1 - rate*decay, 0.1, 0.005, damping, 1e-12})
}

func plainAdam(weights, slopes, means, squares []Row, step *step) {
	for index := range weights {
		for channel, slope := range &slopes[index] {
			slope += step.tiny
			weight, mean, square := &weights[index][channel], &means[index][channel], &squares[index][channel]
			*mean += (slope - *mean) * step.meanShare
			*square += (slope*slope - *square) * step.squareShare
			*weight = *weight*step.keep - *mean*step.rate/(float32(math.Sqrt(float64(*square)))+step.damping)
		}
		slopes[index] = Row{}
	}
}
