package reversi

import (
	"math"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/engines/memory"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

const (
	channels = pattern.Channels

	// unit is the engine's number for a channel of 1.
	unit          = 48
	maxActivation = float32(pattern.MaxActivation) / unit
	maxRowWeight  = float32(pattern.RowZero-1) / unit

	discsPerOutput = 16
	// wholeOutput and wholeWeight are the engine's numbers for an output of 1, and for a head's weight of 1.
	wholeOutput   = discsPerOutput * pattern.Disc << pattern.HeadShift
	wholeWeight   = wholeOutput / 2.0 / (unit * unit)
	maxHeadWeight = pattern.MaxWeight / wholeWeight

	// After the patterns, the rows are those for each side's number of moves, and for the number of empty cells.
	ownMovesRow   = pattern.Patterns
	otherMovesRow = ownMovesRow + pattern.MaxMobility + 1
	emptiesRow    = otherMovesRow + pattern.MaxMobility + 1
	rowCount      = emptiesRow + bitboard.Cells + 1

	// offsetPlace is where a head keeps its offset, after its weights.
	offsetPlace = channels
)

// draft is the network in floats, as it is trained. Its output is the offset,
// plus half the square of each activation times its weight.
type draft struct {
	Rows []rows.Wide
	// Squares adds up each row's squared slopes. The more a row has seen, the less it moves.
	Squares []float32
	// Heads has one for each number of empty cells.
	Heads []rows.Row
}

// The weights of an untrained draft.
const (
	// firstSquares keeps the few samples of a rare pattern from moving it far.
	firstSquares = 100
	// A pattern's row is random within firstSpread, and every other row is firstBias.
	firstSpread, firstBias = 0.02, 0.02
	// The heads' weights alternate in sign.
	firstWeight = 0.15
)

func newDraft(random *rand.Rand) *draft {
	d := &draft{Rows: memory.Large[rows.Wide](rowCount), Squares: make([]float32, rowCount), Heads: make([]rows.Row, bitboard.Cells+1)}
	for index := range d.Rows {
		d.Squares[index] = firstSquares
		for channel := range d.Rows[index] {
			if index < pattern.Patterns {
				d.Rows[index][channel] = (random.Float32() - 0.5) * firstSpread
			} else {
				d.Rows[index][channel] = firstBias
			}
		}
	}
	for empties := range d.Heads {
		for channel := range channels {
			d.Heads[empties][channel] = firstWeight * float32(channel%2*2-1)
		}
	}
	return d
}

// quantize gives the network in whole numbers.
func (d *draft) quantize() *pattern.Network {
	n := pattern.NewNetwork()
	for index := range pattern.Patterns {
		for place, weight := range &d.Rows[index] {
			n.Row(index)[pattern.PlaceInRow(place/channels, place%channels)] = byte(round(weight*unit) + pattern.RowZero)
		}
	}
	for moves := range pattern.MaxMobility + 1 {
		n.Mobility[0][moves], n.Mobility[1][moves] = d.inAllTurns(ownMovesRow+moves), d.inAllTurns(otherMovesRow+moves)
	}
	for empties, from := range d.Heads {
		head := &n.Heads[empties]
		for channel, bias := range d.inAllTurns(emptiesRow + empties) {
			head.Bias[channel] = bias - pattern.Shapes*pattern.Turns*pattern.RowZero
			head.Weights[channel] = int16(round(from[channel] * wholeWeight))
		}
		// The half makes the engine's shift round to the nearest.
		head.Offset = round(from[offsetPlace]*wholeOutput) + 1<<(pattern.HeadShift-1)
	}
	return n
}

// inAllTurns is what a row adds to each quarter if all four turns pick it.
func (d *draft) inAllTurns(row int) (vector pattern.Vector) {
	for channel := range vector {
		var sum float32
		for quarter := range pattern.Turns {
			sum += d.Rows[row][quarter*channels+channel]
		}
		vector[channel] = int16(round(sum * unit))
	}
	return vector
}

func round(number float32) int32 { return int32(math.Round(float64(number))) }
