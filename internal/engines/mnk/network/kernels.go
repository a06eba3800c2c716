package network

import (
	"math"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// These are the plain twins of the vector kernels, and give the very same numbers.

// plainChange adds marks to one cell, in each of the windows that hold it.
func plainChange(s *state, touches []touch, marks Views) {
	for _, next := range touches {
		views := &s.views[next.slot/Directions][next.slot%Directions]
		was := *views
		*views += Views(next.step) * marks
		for side := board.X; side <= board.O; side++ {
			sum, total := &s.sums[next.slot/Directions][side], &s.total[side]
			old, now := &s.windows[was.Of(side)], &s.windows[views.Of(side)]
			for channel, before := range sum {
				sum[channel] += now[channel] - old[channel]
				total[channel] += max(sum[channel], 0) - max(before, 0)
			}
		}
	}
}

func plainLayer(output *Vector, inputs []int16, bias *[Channels]int32, pairs []Pair, floor int16) {
	sums := *bias
	for index := range pairs {
		first, second := int32(inputs[2*index]), int32(inputs[2*index+1])
		for channel, weights := range &pairs[index] {
			sums[channel] += first*int32(weights[0]) + second*int32(weights[1])
		}
	}
	for channel, sum := range sums {
		output[channel] = int16(min(max(sum>>LayerShift, int32(floor)), math.MaxInt16))
	}
}

func plainDot(left, right *Vector) (sum int32) {
	for channel := range left {
		sum += int32(left[channel]) * int32(right[channel])
	}
	return sum
}

func plainRank(s *state, wishes *[2]Vector, ranks []int32, moves []board.Cell) {
	for index, move := range moves {
		rank := int32(0)
		for side, sum := range &s.sums[move.Row()*s.columns+move.Column()] {
			for channel, feature := range sum {
				rank += int32(max(feature, 0)) * int32(wishes[side][channel])
			}
		}
		ranks[index] = rank >> rankShift
	}
}
