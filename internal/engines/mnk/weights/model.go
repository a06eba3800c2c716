// Package weights is the pattern tables: a linear model of the shapes on each
// empty cell, alone and in pairs. They order the provers' moves, and evaluate
// the games that the network does not know.
package weights

import (
	"bytes"
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"sync"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// Term is one use of a feature, as in [board.Worth].
type Term int

// The terms. The first two estimate a position, and the others rank a move.
const (
	Moving Term = iota
	Waiting
	Attack
	Defence
	Terms
)

const (
	// EstimateScale is the gain in an estimate that multiplies the odds of
	// winning by e.
	EstimateScale = 200
	// RankScale is the same for a move's odds of being the best.
	RankScale = 128
)

// The features are the shapes, the pairs of shapes, the threats and the tempo.
const (
	firstPair   = int(board.ShapeCount)
	firstThreat = firstPair + firstPair*(firstPair+1)/2
	// Tempo is the feature that the side to move has.
	Tempo = firstThreat + int(board.MakesFive-board.MakesTwoThrees)
	// Features is the number of features.
	Features = Tempo + 1
)

// Threat is the feature of having a threat, from [board.MakesTwoThrees] up.
func Threat(threat board.Threat) int { return firstThreat + int(threat-board.MakesTwoThrees) }

// AppendCell appends the features of a cell that count for a term. An estimate
// ignores lone stones, or it would grow with the size of the board.
func AppendCell(features []int, term Term, shapes [4]board.Shape) []int {
	weakest := board.Overline
	if term < Attack {
		weakest = board.Two
	}
	for index := range shapes {
		// The fit plays five in a row, where this shape never occurs.
		if shapes[index] == board.Far {
			shapes[index] = board.Two
		}
		if shapes[index] >= weakest {
			features = append(features, int(shapes[index]))
		}
		for _, other := range shapes[:index] {
			if high, low := int(max(shapes[index], other)), int(min(shapes[index], other)); high >= int(weakest) {
				features = append(features, firstPair+high*(high+1)/2+low)
			}
		}
	}
	return features
}

// Model holds the weights, in logarithms of odds.
type Model [Features][Terms]float64

func quantize(weight float64, term Term) int16 {
	scale := float64(RankScale)
	if term < Attack {
		scale = EstimateScale * board.Grain
	}
	return int16(min(max(math.Round(weight*scale), math.MinInt16), math.MaxInt16))
}

// Tabulate turns the model into a board's tables.
func (m *Model) Tabulate() *board.Weights {
	var features []int
	weights := board.NewWeights(func(shapes [4]board.Shape) board.Worth {
		var worth [Terms]int16
		for term := range Terms {
			total := 0.0
			features = AppendCell(features[:0], term, shapes)
			for _, feature := range features {
				total += m[feature][term]
			}
			worth[term] = quantize(total, term)
		}
		return board.Worth{Moving: worth[Moving], Waiting: worth[Waiting], Attack: worth[Attack], Defence: worth[Defence]}
	})
	for threat := board.MakesTwoThrees; threat < board.MakesFive; threat++ {
		row := m[Threat(threat)]
		weights.Threats[threat] = board.Worth{Moving: quantize(row[Moving], Moving), Waiting: quantize(row[Waiting], Waiting)}
	}
	weights.Tempo = quantize(m[Tempo][Moving], Moving)
	return weights
}

// A file holds a feature to a line and a term to a column, in thousandths.
const fileScale = 1000

// Text is the model as its file holds it.
func (m *Model) Text() (text []byte) {
	for _, row := range m {
		for _, weight := range row {
			text = fmt.Appendf(text, "%6d", int(math.Round(weight*fileScale)))
		}
		text = append(text, '\n')
	}
	return text
}

//go:embed tables.txt
var embedded []byte

// Load reads the embedded model. A test makes sure that it is whole.
func Load() *Model {
	model := new(Model)
	for index, field := range bytes.Fields(embedded) {
		weight, _ := strconv.Atoi(string(field))
		model[index/int(Terms)][index%int(Terms)] = float64(weight) / fileScale
	}
	return model
}

// Embedded is the embedded model, tabulated on first use.
var Embedded = sync.OnceValue(func() *board.Weights { return Load().Tabulate() })
