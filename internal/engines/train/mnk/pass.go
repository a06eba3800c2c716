package mnk

import (
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/network"
	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

// choiceWeight is the weight of a choice's cross-entropy against a value's.
const choiceWeight = 0.2

// maxLogOdds keeps exponentials from overflowing or vanishing.
const maxLogOdds = 20

// pass takes one sample at a time forward through the network, and its slopes
// back. A view is 0 for the side to move and 1 for its opponent.
type pass struct {
	// The assembled weights, and their slopes.
	kinds, kindSlopes []rows.Row
	heads, headSlopes []rows.Row

	sights map[game.Board]*sight
	// picks names the kinds of window through each cell that matters: first the
	// best move, then the other choices, then the cells that see a stone.
	picks   [2][]rows.Pick
	choices int
	head    int

	features            [2][]rows.Row
	input               [2 * channels]float32
	first, second, plan rows.Row
	rankWeights         [2]rows.Row
	// ranks holds the rank of each choice, and later its slope.
	ranks []float32
	// estimate, too, gives way to its slope.
	estimate float32
}

// sight is a [network.Sight] that can be wiped.
type sight struct {
	*network.Sight
	empty [][network.Directions]network.Views
}

// ones is factors that leave every row as it is.
var ones = slices.Repeat([]float32{1}, board.MaxCells)

func newPass() *pass {
	kinds := len(windowCatalogue().picks)
	return &pass{
		kinds: make([]rows.Row, kinds), kindSlopes: make([]rows.Row, kinds),
		heads: make([]rows.Row, network.Heads*headRows), headSlopes: make([]rows.Row, network.Heads*headRows),
		sights:   map[game.Board]*sight{},
		features: [2][]rows.Row{make([]rows.Row, board.MaxCells), make([]rows.Row, board.MaxCells)},
		ranks:    make([]float32, board.MaxCells),
	}
}

// look finds the windows of a sample's position.
func (p *pass) look(at *sample) {
	size, mover := at.rules.Board(), board.Side(len(at.moves)%2)
	seen := p.sights[size]
	if seen == nil {
		fresh := network.NewSight(size)
		seen = &sight{fresh, slices.Clone(fresh.Views)}
		p.sights[size] = seen
	}
	copy(seen.Views, seen.empty)
	for ply, move := range at.moves {
		seen.Put(board.Stone{Cell: move, Side: board.Side(ply % 2)})
	}
	p.picks, p.choices, p.head = [2][]rows.Pick{p.picks[0][:0], p.picks[1][:0]}, 0, network.HeadFor(at.rules.Rule(), mover)
	kindOf := &windowCatalogue().kindOf
	for row := range size.Rows {
		for column := range size.Columns {
			cell, number := board.At(column, row), row*size.Columns+column
			through, isChoice := &seen.Views[number], at.choices.Has(cell)
			if !isChoice && *through == seen.empty[number] {
				continue
			}
			for view, side := range [2]board.Side{mover, mover.Other()} {
				picks := append(p.picks[view], rows.Pick{kindOf[through[0].Of(side)], kindOf[through[1].Of(side)], kindOf[through[2].Of(side)], kindOf[through[3].Of(side)]})
				if last := len(picks) - 1; isChoice {
					picks[p.choices], picks[last] = picks[last], picks[p.choices]
					if cell == at.best {
						picks[0], picks[p.choices] = picks[p.choices], picks[0]
					}
				}
				p.picks[view] = picks
			}
			if isChoice {
				p.choices++
			}
		}
	}
}

// forward works out the estimate and the ranks, as logarithms of odds.
func (p *pass) forward(at *sample) {
	p.look(at)
	weights, cells := headAt(p.heads, p.head), len(p.picks[0])
	for view, features := range p.features {
		var total rows.Row
		rows.GatherPositive(features, p.kinds, p.picks[view])
		rows.Combine(&total, features[:cells], ones)
		for channel, sum := range &total {
			p.input[view*channels+channel] = sum * inputScale
		}
	}
	weights.first().forward(&p.first, p.input[:])
	cutAtZero(&p.first)
	weights.second().forward(&p.second, p.first[:])
	cutAtZero(&p.second)
	value, bias := weights.value()
	p.estimate = *bias
	for channel, weight := range value {
		p.estimate += weight * p.second[channel]
	}
	weights.plan().forward(&p.plan, p.input[:])
	cutAtZero(&p.plan)
	clear(p.ranks[:cells])
	for view := range p.rankWeights {
		weights.ranking(view).forward(&p.rankWeights[view], p.plan[:])
		rows.Project(p.ranks, p.features[view][:p.choices], &p.rankWeights[view])
	}
}

// losses is cross-entropy, on values and on choices.
type losses struct{ value, choice float64 }

// grade turns the estimate and the ranks into their slopes, and gives the sample's losses.
func (p *pass) grade(at *sample) (lost losses) {
	estimate, winShare := float64(p.estimate), float64(at.winShare)
	if p.estimate = 0; at.quiet {
		odds := math.Exp(min(max(estimate, -maxLogOdds), maxLogOdds))
		p.estimate, lost.value = float32(odds/(1+odds)-winShare), math.Log(1+odds)-winShare*estimate
	}
	if p.choices == 0 {
		return lost
	}
	ranks, total := p.ranks[:p.choices], float32(0)
	top := slices.Max(ranks)
	for index, rank := range ranks {
		ranks[index] = float32(math.Exp(max(float64(rank-top), -maxLogOdds)))
		total += ranks[index]
	}
	lost.choice = -math.Log(float64(ranks[0] / total))
	for index := range ranks {
		ranks[index] *= choiceWeight / total
	}
	ranks[0] -= choiceWeight
	return lost
}

// backward adds the slopes of a graded sample to those of the weights.
func (p *pass) backward() {
	weights, slopes := headAt(p.heads, p.head), headAt(p.headSlopes, p.head)
	var secondSlope, firstSlope, planSlope rows.Row
	value, _ := weights.value()
	valueSlope, biasSlope := slopes.value()
	*biasSlope += p.estimate
	for channel, hidden := range &p.second {
		valueSlope[channel] += p.estimate * hidden
		secondSlope[channel] = p.estimate * value[channel]
	}
	keepWherePositive(&secondSlope, &p.second)
	weights.second().backward(slopes.second(), p.first[:], firstSlope[:], &secondSlope)
	for view, features := range p.features {
		var rankWeightSlope rows.Row
		rows.Combine(&rankWeightSlope, features[:p.choices], p.ranks)
		weights.ranking(view).backward(slopes.ranking(view), p.plan[:], planSlope[:], &rankWeightSlope)
	}
	keepWherePositive(&firstSlope, &p.first)
	keepWherePositive(&planSlope, &p.plan)
	var inputSlope [len(p.input)]float32
	weights.plan().backward(slopes.plan(), p.input[:], inputSlope[:], &planSlope)
	weights.first().backward(slopes.first(), p.input[:], inputSlope[:], &firstSlope)
	for view, features := range p.features {
		var totalSlope rows.Row
		for channel := range totalSlope {
			totalSlope[channel] = inputSlope[view*channels+channel] * inputScale
		}
		rows.Gate(features[:len(p.picks[view])], &totalSlope, p.ranks, &p.rankWeights[view])
		rows.Scatter(p.kindSlopes, features, p.picks[view])
	}
}

func (l layer) forward(output *rows.Row, inputs []float32) {
	*output = *l.bias()
	rows.Combine(output, l.weights(), inputs)
}

// backward adds to the slopes of the layer and of its inputs.
func (l layer) backward(slopes layer, inputs, inputSlopes []float32, outputSlope *rows.Row) {
	rows.Spread(slopes.weights(), inputs, outputSlope)
	rows.Spread(slopes[len(l)-1:], ones, outputSlope)
	rows.Project(inputSlopes, l.weights(), outputSlope)
}

func cutAtZero(row *rows.Row) { keepWherePositive(row, row) }

func keepWherePositive(row, test *rows.Row) {
	for channel := range row {
		if test[channel] <= 0 {
			row[channel] = 0
		}
	}
}
