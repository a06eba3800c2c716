package search

import (
	_ "embed" // The calibration is part of the program.
	"encoding/json"
	"math"
	"sync"

	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// Model is all that the search has learnt from training.
type Model struct {
	Network     *pattern.Network
	Calibration Calibration
}

// Calibration says how far values can be trusted.
type Calibration struct {
	// Midgame and Ending give the standard deviation, in values, of a deep
	// search from a shallow one. Their inputs are [MidgameInputs] and [EndingInputs].
	Midgame Linear `json:"midgame"`
	Ending  Linear `json:"ending"`
	// Doubt gives the value at which the odds of winning are e to 1. Its
	// inputs are [DoubtInputs].
	Doubt Linear `json:"doubt"`
}

// Linear is a linear function. Its coefficients are whole numbers, in
// 1/[LinearScale], so that every machine prunes alike.
type Linear [4]int

// LinearScale is the coefficient that stands for 1.
const LinearScale = 1024

// Inputs are the arguments of a [Linear].
type Inputs [len(Linear{})]int

// The fit sees no deeper searches or emptier endings than these, so the
// functions level off there.
const (
	DeepestFitted            Depth = 10
	DeepestEndingProbeFitted Depth = 6
	MaxEmptiesFitted         int   = 20
)

// MidgameInputs describe a shallow search that stands in for a deep one.
func MidgameInputs(empties int, shallow, deep Depth) Inputs {
	return Inputs{1, empties, int(min(shallow, ProbeDepth(DeepestFitted, empties))), int(min(deep, DeepestFitted))}
}

// EndingInputs describe a shallow search that stands in for an exact one.
func EndingInputs(empties int, shallow Depth) Inputs {
	return Inputs{1, min(empties, MaxEmptiesFitted), int(min(shallow, DeepestEndingProbeFitted)), empties % 2}
}

// DoubtInputs describe an estimate.
func DoubtInputs(empties int) Inputs { return Inputs{1, empties, empties * empties} }

// at is never less than half a disc.
func (l *Linear) at(inputs Inputs) Value {
	sum := 0
	for index, coefficient := range l {
		sum += coefficient * inputs[index]
	}
	return max(Value(sum/LinearScale), Disc/2)
}

// WinShare is the share of the point that an estimate lets the side to move expect.
func (c *Calibration) WinShare(value Value, empties int) float64 {
	return 1 / (1 + math.Exp(-float64(value)/float64(c.Doubt.at(DoubtInputs(empties)))))
}

//go:embed calibration.json
var embeddedCalibration []byte

// Embedded is the model that the engine plays with.
var Embedded = sync.OnceValue(func() *Model {
	model := &Model{Network: pattern.Embedded()}
	if err := json.Unmarshal(embeddedCalibration, &model.Calibration); err != nil {
		panic("the embedded calibration is damaged: " + err.Error())
	}
	return model
})
