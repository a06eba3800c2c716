package mnk

import (
	"math"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/engines/mnk/network"
	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

const channels = network.Channels

// inputScale brings the features of all cells, added up, to about 1.
const inputScale = 1.0 / 16

// draft is the network in floats, as it is trained.
type draft struct {
	Traits []rows.Row
	// Heads holds what all heads share, and then what each adds to that.
	Heads []rows.Row
}

// head is the rows of a [network.Head].
type head []rows.Row

// layer is a row of weights for each input, and then a row of biases.
type layer []rows.Row

// These are the rows of a head at which its parts begin, after the first layer.
const (
	secondRow  = 2*channels + 1
	attackRow  = secondRow + channels + 1
	defenceRow = attackRow + channels + 1
	valueRow   = defenceRow + channels + 1
	planRow    = valueRow + 2
	headRows   = planRow + 2*channels + 1
)

func headAt(heads []rows.Row, index int) head { return heads[index*headRows:][:headRows] }

func (h head) first() layer { return layer(h[:secondRow]) }

func (h head) plan() layer { return layer(h[planRow:]) }

func (h head) second() layer { return layer(h[secondRow:attackRow]) }

// ranking is the layer that gives the weights of a cell's features: the mover's for view 0, or else the opponent's.
func (h head) ranking(view int) layer {
	return layer(h[attackRow+view*(channels+1):][:channels+1])
}

func (h head) value() (weights *rows.Row, bias *float32) { return &h[valueRow], &h[valueRow+1][0] }

func (l layer) weights() []rows.Row { return l[:len(l)-1] }

func (l layer) bias() *rows.Row { return &l[len(l)-1] }

// An untrained draft has normal weights with these deviations.
const firstTraitDeviation, firstHeadDeviation = 0.03, 0.15

func newDraft(random *rand.Rand) *draft {
	d := &draft{Traits: make([]rows.Row, windowCatalogue().traits), Heads: make([]rows.Row, (1+network.Heads)*headRows)}
	scatter := func(weights []rows.Row, deviation float64) {
		for index := range weights {
			for channel := range weights[index] {
				weights[index][channel] = float32(random.NormFloat64() * deviation)
			}
		}
	}
	scatter(d.Traits, firstTraitDeviation)
	scatter(headAt(d.Heads, 0), firstHeadDeviation)
	return d
}

// assemble works out the vector of each kind of window, rounded as the engine
// will have it, and the weights of each head.
func (d *draft) assemble(kinds, heads []rows.Row) {
	catalogue := windowCatalogue()
	rows.GatherRounded(kinds, d.Traits, catalogue.picks, 1.0/network.FeatureScale)
	for kind := range catalogue.bare {
		for channel, weight := range kinds[kind] {
			kinds[kind][channel] = min(weight, 0)
		}
	}
	for index := range heads {
		for channel, shared := range &d.Heads[index%headRows] {
			heads[index][channel] = shared + d.Heads[headRows+index][channel]
		}
	}
}

// quantize gives the network in whole numbers.
func (d *draft) quantize() *network.Network {
	const one = 1 << network.LayerShift
	catalogue, n := windowCatalogue(), new(network.Network)
	kinds, heads := make([]rows.Row, len(catalogue.picks)), make([]rows.Row, network.Heads*headRows)
	d.assemble(kinds, heads)
	for window, kind := range catalogue.kindOf {
		n.Windows[window] = wholeVector(&kinds[kind], network.FeatureScale)
	}
	for index := range n.Heads {
		from, to := headAt(heads, index), &n.Heads[index]
		from.first().quantize(&to.First.Bias, to.First.Weights[:], one*inputScale*network.HiddenScale/network.FeatureScale)
		from.plan().quantize(&to.Plan.Bias, to.Plan.Weights[:], one*inputScale*network.HiddenScale/network.FeatureScale)
		from.second().quantize(&to.Second.Bias, to.Second.Weights[:], one)
		from.ranking(0).quantize(&to.Attack.Bias, to.Attack.Weights[:], one)
		from.ranking(1).quantize(&to.Defence.Bias, to.Defence.Weights[:], one)
		weights, bias := from.value()
		to.Value, to.ValueBias = wholeVector(weights, one), wholeBias(*bias)
	}
	return n
}

func (l layer) quantize(biases *[channels]int32, pairs []network.Pair, scale float64) {
	for input := range l.weights() {
		for channel, weight := range wholeVector(&l[input], scale) {
			pairs[input/2][channel][input%2] = weight
		}
	}
	for channel, bias := range l.bias() {
		biases[channel] = wholeBias(bias)
	}
}

func wholeVector(row *rows.Row, scale float64) (vector network.Vector) {
	for channel, weight := range row {
		vector[channel] = int16(min(max(math.Round(float64(weight)*scale), -math.MaxInt16), math.MaxInt16))
	}
	return vector
}

// wholeBias adds a half, so that the engine's shift rounds to the nearest.
func wholeBias(bias float32) int32 {
	return int32((float64(bias)*network.HiddenScale + 0.5) * (1 << network.LayerShift))
}
