package pattern

import "github.com/parlor-games/parlor/internal/engines/reversi/bitboard"

const (
	groups = 46
	// Terms is the number of weights in one evaluation.
	Terms = groups + 2

	// maxEstimate keeps a guess below a proved wipe-out.
	maxEstimate = (bitboard.Cells - 1) * Disc
)

// Evaluator estimates final scores for the side to move, in 1/[Disc] of a disc.
// Threads may share one.
type Evaluator struct {
	layout *layout
	tables [bitboard.Cells + 1]*table
}

// NewEvaluator needs [Phases] tables of [TableSize] weights.
func NewEvaluator(weights Weights) *Evaluator {
	evaluator := &Evaluator{layout: sharedLayout()}
	for empties := range evaluator.tables {
		evaluator.tables[empties] = (*table)(weights[Phase(empties)*TableSize:])
	}
	return evaluator
}

// Read finds the features of a board from nothing.
func (e *Evaluator) Read(features *Features, board bitboard.Board) {
	own, other := e.layout.placesOf(board.Own), e.layout.placesOf(board.Other)
	for shape := range features {
		features[shape] = zeros + own[shape] - other[shape]
	}
}

// Advance finds the features after a move from those before it.
func (e *Evaluator) Advance(after, before *Features, cell int, flips uint64) {
	fastAdvance(e.layout, after, before, cell&(bitboard.Cells-1), flips)
}

// Evaluate is the estimate for a board with these features, or the final score
// if the game is over.
func (e *Evaluator) Evaluate(features *Features, board bitboard.Board) int {
	own, other := board.Mobility()
	if own+other == 0 {
		return board.FinalScore() * Disc
	}
	weights := e.tables[board.Empties()]
	ownTerm, otherTerm := mobilityTerms(own, other)
	sum := fastSum(e.layout, features, weights) + int(int8(weights[ownTerm])) + int(int8(weights[otherTerm]))
	return min(max(sum, -maxEstimate), maxEstimate)
}

// Terms lists the places in a table whose weights [Evaluator.Evaluate] adds up.
func (e *Evaluator) Terms(terms *[Terms]int32, board bitboard.Board) {
	var features Features
	e.Read(&features, board)
	group := 0
	for shape, numbers := range features {
		for image := range imagesOf(shape) {
			terms[group] = int32(e.layout.origins[shape] + lane(numbers, image))
			group++
		}
	}
	own, other := mobilityTerms(board.Mobility())
	terms[groups], terms[groups+1] = int32(own), int32(other)
}

func mobilityTerms(own, other int) (ownTerm, otherTerm int) {
	return ShapeWeights + min(own, maxMobility), ShapeWeights + maxMobility + 1 + min(other, maxMobility)
}
