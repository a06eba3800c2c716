package search

import (
	"math"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// Value is the worth of a position to the side to move. A win or a loss is
// always proved: the search returns one only after meeting every defence.
type Value int32

const (
	draw Value = 0
	// won less the number of plies from the root is the value of a win.
	won         Value = 30_000
	minWin            = won - 1000
	maxEstimate Value = 10_000
	unbounded         = won + 1
)

func winIn(plies int) Value { return won - Value(plies) }

func lossIn(plies int) Value { return Value(plies) - won }

func (v Value) isWin() bool { return v >= minWin }

func (v Value) isLoss() bool { return v <= -minWin }

func (v Value) isProved() bool { return v.isWin() || v.isLoss() }

// later is the same result so many plies further away.
func (v Value) later(plies int) Value {
	switch {
	case v.isWin():
		return v - Value(plies)
	case v.isLoss():
		return v + Value(plies)
	}
	return v
}

// Score is the value as the rest of Parlor knows it.
func (v Value) Score() engine.Score {
	switch {
	case v.isWin():
		return engine.Proved(engine.Win, int(won-v))
	case v.isLoss():
		return engine.Proved(engine.Loss, int(won+v))
	}
	// An estimate stays short of certainRank, and is flatter than the odds, so
	// that moves can still be told apart when one side is far ahead.
	const doubt, flatness = 0.01, 3
	share := 1 / (1 + math.Exp(-float64(v)/weights.EstimateScale))
	return engine.Score{
		Value:    math.Round(990*math.Tanh(float64(v)/weights.EstimateScale/flatness))/10 + 0, // Adding 0 turns -0 into 0.
		WinShare: doubt + (1-2*doubt)*share,
	}
}
