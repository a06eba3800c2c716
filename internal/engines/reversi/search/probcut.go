package search

import (
	"math"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// confidence is how many standard deviations, in sixteenths, a shallow search
// must clear a bound by before the deep search is skipped.
type confidence Value

const (
	oneDeviation      confidence = 16
	midgameConfidence confidence = 20

	// MinProbedDepth is the shallowest search that ProbCut may skip.
	MinProbedDepth Depth = 3
)

var endingConfidences = [...]confidence{18, 26, 38}

func (d Depth) confidence() confidence {
	if d.isEnding() {
		return endingConfidences[d-firstEnding]
	}
	return midgameConfidence
}

// Certainty is the probability that a branch which only just got pruned at this
// depth was pruned rightly. It is 1 for [Exact].
func (d Depth) Certainty() float64 {
	if d == Exact {
		return 1
	}
	return (1 + math.Erf(float64(d.confidence())/float64(oneDeviation)/math.Sqrt2)) / 2
}

// ProbeDepth is the depth of the shallow search that predicts a deep one. Both
// end with the same side to move, as values swing from one ply to the next.
func ProbeDepth(deep Depth, empties int) Depth {
	if deep.isEnding() {
		return Depth(max(empties-8, 0)/6*2 + empties%2)
	}
	return deep/4*2 + deep%2
}

func (w *worker) margin(empties int, shallow, deep Depth) Value {
	calibration := &w.team.calibration
	var deviation Value
	if deep.isEnding() {
		deviation = calibration.Ending.at(EndingInputs(empties, shallow))
	} else {
		deviation = calibration.Midgame.at(MidgameInputs(empties, shallow, deep))
	}
	return deviation * Value(deep.confidence()) / Value(oneDeviation)
}

// probCut skips a null-window search whose result a shallow one makes very
// likely. The evaluation says which side of the window is worth a try.
func (w *worker) probCut(board bitboard.Board, alpha Value, depth Depth) (bound Value, cut bool) {
	empties := board.Empties()
	shallow := ProbeDepth(depth, empties)
	margin := w.margin(empties, shallow, depth)
	lower, upper := alpha, alpha+1
	if depth.isEnding() {
		lower, upper = lower.evenBelow(), upper.evenAbove()
		alpha = lower + Disc
	}
	switch estimate := w.evaluate(board); {
	case estimate > alpha+margin/2 && alpha+margin < maxValue:
		return upper, w.search(board, alpha+margin, alpha+margin+1, shallow) > alpha+margin
	case estimate <= alpha-margin/2 && alpha-margin > -maxValue:
		return lower, w.search(board, alpha-margin, alpha-margin+1, shallow) <= alpha-margin
	}
	return 0, false
}
