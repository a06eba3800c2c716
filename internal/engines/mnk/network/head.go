package network

import (
	"math"
	"slices"
)

// head is a [Head] in the form that the kernels want.
type head struct {
	first, plan, second, attack, defence layer
	value                                Vector
	valueBias                            int32
}

// layer is read by the kernels, which know its layout.
type layer struct {
	bias [Channels]int32
	// pairs is copied, so that its vectors start at cache lines.
	pairs []Pair
	// floor is the least output.
	floor int16
	// couples holds the weights again for the plain twin, input by input.
	couples []couples
}

func newHead(h *Head) *head {
	return &head{
		first:   newLayer(&h.First.Bias, h.First.Weights[:], 0),
		plan:    newLayer(&h.Plan.Bias, h.Plan.Weights[:], 0),
		second:  newLayer(&h.Second.Bias, h.Second.Weights[:], 0),
		attack:  newLayer(&h.Attack.Bias, h.Attack.Weights[:], math.MinInt16),
		defence: newLayer(&h.Defence.Bias, h.Defence.Weights[:], math.MinInt16),
		value:   h.Value, valueBias: h.ValueBias,
	}
}

func newLayer(bias *[Channels]int32, pairs []Pair, floor int16) layer {
	l := layer{bias: *bias, pairs: slices.Clone(pairs), floor: floor, couples: make([]couples, 2*len(pairs))}
	for input := range l.couples {
		pair := &pairs[input/2]
		for index := range l.couples[input] {
			l.couples[input][index] = newCouple(pair[2*index][input%2], pair[2*index+1][input%2])
		}
	}
	return l
}
