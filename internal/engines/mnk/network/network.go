// Package network is the evaluation of five in a row: a small network in whole
// numbers, which values a position and ranks its moves.
//
// Each of the four windows through a cell looks up a vector, once as X sees it
// and once as O does. Their sum, with negative channels cut to zero, is the
// cell's features. A head turns the features of all cells, added up, into an
// estimate, and apart from that into the weights by which each cell's features
// rank it as a move.
package network

import (
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

const (
	// Channels is the length of every vector. One fills a cache line.
	Channels = 32

	// FeatureScale stands for 1 in a feature.
	FeatureScale = 64
	// HiddenScale stands for 1 in the output of a layer.
	HiddenScale = 256
	// LayerShift is the number of bits that a layer's sums drop.
	LayerShift = 12
)

// Vector is a number for each channel.
type Vector [Channels]int16

// Network is all the weights.
type Network struct {
	// Windows holds the vector of each window. That of a window without stones
	// has no positive channel, so that the size of the board changes no estimate.
	Windows [Windows]Vector
	Heads   [Heads]Head
}

// Head is the weights of one side to move under one kind of rule.
type Head struct {
	// First and Plan take the mover's features and then the opponent's.
	First, Plan Layer[[Channels]Pair]
	// Second takes the output of First. Attack and Defence take that of Plan.
	Second, Attack, Defence Layer[[Channels / 2]Pair]
	// Value takes the output of Second.
	Value     Vector
	ValueBias int32
}

// Layer is a linear map to a vector.
type Layer[Pairs any] struct {
	Bias    [Channels]int32
	Weights Pairs
}

// Pair holds the weights of two inputs for each output, side by side, as the
// processor multiplies them.
type Pair [Channels][2]int16

// The heads.
const (
	freeHead = iota
	exactHead
	renjuXHead
	renjuOHead
	caroHead
	// Heads is the number of heads.
	Heads
)

// HeadFor is the head that serves a side to move.
func HeadFor(rule mnk.Rule, side board.Side) int {
	switch rule {
	case mnk.Freestyle:
		return freeHead
	case mnk.Renju:
		return renjuXHead + int(side)
	case mnk.Caro, mnk.Caro6:
		return caroHead
	default:
		return exactHead
	}
}

// Serves reports whether the network knows a game.
func Serves(rules *mnk.Rules) bool { return rules.K() == Reach+1 }
