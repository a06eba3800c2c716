package reversi

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

const (
	// Both rates fall to nothing over a fit.
	rowRate, headRate = 0.5, 0.002
	// A miss counts as no more than this many discs, since the largest come from tactics that no pattern shows.
	maxMiss = 10

	samplesPerStep = 4096
	headDamping    = 0.001

	mirror bitboard.Symmetry = 1
	// A turn picks a row for each shape, for each side's number of moves, and for the number of empty cells.
	picksPerTurn = pattern.Shapes + 3
	width        = len(rows.Wide{})
)

// fit improves the draft by so many passes over the samples, which it shuffles.
// The rows learn from each sample at once, while they are in the cache, by
// AdaGrad. The heads learn from batches, by Adam.
func (d *draft) fit(ctx context.Context, samples []sample, epochs int, random *rand.Rand) error {
	heads := rows.NewLearner(d.Heads)
	done, steps := 0, epochs*(len(samples)/samplesPerStep+1)
	var p pass
	for range epochs {
		random.Shuffle(len(samples), func(a, b int) { samples[a], samples[b] = samples[b], samples[a] })
		for batch := range slices.Chunk(samples, samplesPerStep) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			pace := 1 - float32(done)/float32(steps)
			for index, sample := range batch {
				// The network is built to ignore turns, but has to learn to ignore mirrors.
				if index%2 == 1 {
					sample.board = bitboard.Board{Own: mirror.Of(sample.board.Own), Other: mirror.Of(sample.board.Other)}
				}
				miss := p.forward(d, sample.board) - sample.target
				p.backward(d, &heads.Slopes[p.empties], min(max(miss, -maxMiss), maxMiss)/discsPerOutput, pace*rowRate)
			}
			heads.Step(pace*headRate, 0, headDamping)
			d.limitHeads()
			done++
		}
	}
	return nil
}

func (d *draft) limitHeads() {
	for empties := range d.Heads {
		for channel, weight := range d.Heads[empties][:channels] {
			d.Heads[empties][channel] = min(max(weight, -maxHeadWeight), maxHeadWeight)
		}
	}
}

// pass holds what the forward step finds for one board, and the backward step needs.
type pass struct {
	empties     int
	picks       [pattern.Turns][picksPerTurn]int32
	activations rows.Wide
}

// doubledRow holds the four quarters twice, so that a row can begin at any quarter and wrap round.
type doubledRow [2 * width]float32

func (r *doubledRow) from(quarter int) *rows.Wide { return (*rows.Wide)(r[quarter*channels:]) }

// forward is the draft's estimate, in discs.
func (p *pass) forward(d *draft, board bitboard.Board) float32 {
	var features pattern.Features
	features.Read(board)
	own, other := board.Mobility()
	p.empties = board.Empties()
	var sums doubledRow
	for turn := range p.picks {
		picks := &p.picks[turn]
		features.Patterns((*[pattern.Shapes]int32)(picks[:]), turn)
		picks[pattern.Shapes] = int32(ownMovesRow + min(own, pattern.MaxMobility))
		picks[pattern.Shapes+1] = int32(otherMovesRow + min(other, pattern.MaxMobility))
		picks[pattern.Shapes+2] = int32(emptiesRow + p.empties)
		rows.AddPicked(sums.from(turn), d.Rows, picks[:])
	}
	head, output := &d.Heads[p.empties], float32(0)
	for place := range p.activations {
		activation := min(max(sums[place]+sums[width+place], 0), maxActivation)
		p.activations[place] = activation
		output += head[place%channels] * activation * activation
	}
	return (head[offsetPlace] + output/2) * discsPerOutput
}

// backward moves the picked rows against the slope of the output, and adds to the slopes of the head.
func (p *pass) backward(d *draft, headSlopes *rows.Row, slope, rate float32) {
	head := &d.Heads[p.empties]
	headSlopes[offsetPlace] += slope
	var slopes doubledRow
	var squares float32
	for place, activation := range &p.activations {
		channelSlope := slope * activation
		headSlopes[place%channels] += channelSlope * activation / 2
		if activation < maxActivation {
			channelSlope *= head[place%channels]
			slopes[place], slopes[width+place] = channelSlope, channelSlope
			squares += channelSlope * channelSlope
		}
	}
	for turn := range p.picks {
		var factors [picksPerTurn]float32
		for index, pick := range &p.picks[turn] {
			d.Squares[pick] += squares
			factors[index] = -rate / float32(math.Sqrt(float64(d.Squares[pick])))
		}
		rows.SpreadPicked(d.Rows, p.picks[turn][:], factors[:], slopes.from(turn), maxRowWeight)
	}
}
