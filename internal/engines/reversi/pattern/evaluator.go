package pattern

import "github.com/parlor-games/parlor/internal/engines/reversi/bitboard"

const (
	groups = 46
	// lanes rounds the groups up to whole vectors.
	lanes = 48
	// Terms is the number of weights in one evaluation.
	Terms = groups + 2

	// maxEstimate keeps a guess below a proved wipe-out.
	maxEstimate = (bitboard.Cells - 1) * Disc
)

// Features holds the number that each group shows.
type Features [lanes]int16

// Pass hands the turn over.
func (f *Features) Pass() {
	for group := range f {
		f[group] = -f[group]
	}
}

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
	fastRead(e.layout, features, board.Own, board.Other)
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
	for group, centre := range e.layout.centres[:groups] {
		terms[group] = centre + int32(features[group])
	}
	own, other := mobilityTerms(board.Mobility())
	terms[groups], terms[groups+1] = int32(own), int32(other)
}

func mobilityTerms(own, other int) (ownTerm, otherTerm int) {
	return ShapeWeights + min(own, maxMobility), ShapeWeights + maxMobility + 1 + min(other, maxMobility)
}

func plainRead(layout *layout, features *Features, own, other uint64) {
	*features = Features{}
	features.add(layout, own, 1)
	features.add(layout, other, -1)
}

func plainAdvance(layout *layout, after, before *Features, cell int, flips uint64) {
	*after = *before
	after.add(layout, 1<<cell, 1)
	after.add(layout, flips, 2)
	after.Pass()
}

// add raises the digits of some cells.
func (f *Features) add(layout *layout, cells uint64, rise int16) {
	for row := 0; cells != 0; row, cells = row+1, cells>>bitboard.Side {
		if byte(cells) == 0 {
			continue
		}
		for group, places := range &layout.rows[row][byte(cells)] {
			f[group] += rise * places
		}
	}
}

func plainSum(layout *layout, features *Features, weights *table) (sum int) {
	for group, centre := range layout.centres[:groups] {
		sum += int(int8(weights[centre+int32(features[group])]))
	}
	return sum
}
