package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

var start = bitboard.Board{Own: 1<<28 | 1<<35, Other: 1<<27 | 1<<36}

// randomPlay visits every move of some random games.
func randomPlay(games int, visit func(board bitboard.Board, cell int)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range games {
		board := start
		for !board.Over() {
			if board.Moves() == 0 {
				board = board.Pass()
			}
			moves := slices.Collect(bitboard.Each(board.Moves()))
			cell := moves[random.IntN(len(moves))]
			visit(board, cell)
			board = board.Play(cell)
		}
	}
}

func TestTheWeightsFitTheShapes(t *testing.T) {
	shapes := Shapes()
	if last := shapes[len(shapes)-1]; last.Centre+last.Largest()+1 != ShapeWeights {
		t.Errorf("the shapes take %d weights, not %d", last.Centre+last.Largest()+1, ShapeWeights)
	}
	count := 0
	for index, shape := range shapes {
		if count += imagesOf(index); len(shape.images()) != imagesOf(index) || shape.Largest() >= laneZero {
			t.Errorf("shape %d, with %d images and numbers up to %d, does not fit its word", index, len(shape.images()), shape.Largest())
		}
	}
	if count != groups {
		t.Errorf("the shapes make %d groups, not %d", count, groups)
	}
	if size := len(Embedded()); size != Phases*TableSize || size >= 4_000_000 {
		t.Errorf("the weights take %d bytes, want %d and under 4 MB", size, Phases*TableSize)
	}
}

func TestUpdatesMatchAFreshReadingAndTheTwins(t *testing.T) {
	evaluator := NewEvaluator(Embedded())
	randomPlay(100, func(board bitboard.Board, cell int) {
		var before, fresh, updated, plainUpdated Features
		next := board.Play(cell)
		evaluator.Read(&before, board)
		evaluator.Read(&fresh, next)
		evaluator.Advance(&updated, &before, cell, board.Flips(cell))
		plainAdvance(evaluator.layout, &plainUpdated, &before, cell, board.Flips(cell))
		if updated != fresh || plainUpdated != fresh {
			t.Fatalf("%x, cell %d:\n%x\n%x\n%x", board, cell, fresh, updated, plainUpdated)
		}
		weights := evaluator.tables[next.Empties()]
		if got, want := fastSum(evaluator.layout, &fresh, weights), plainSum(evaluator.layout, &fresh, weights); got != want {
			t.Fatalf("%x: sum %d, want %d", next, got, want)
		}
	})
}

func TestTheEstimateIsTheSumOfItsTerms(t *testing.T) {
	evaluator := NewEvaluator(Embedded())
	randomPlay(20, func(board bitboard.Board, _ int) {
		var features Features
		var terms [Terms]int32
		evaluator.Read(&features, board.Pass())
		features.Pass()
		evaluator.Terms(&terms, board)
		sum := 0
		for _, term := range terms {
			sum += int(int8(evaluator.tables[board.Empties()][term]))
		}
		if got, want := evaluator.Evaluate(&features, board), min(max(sum, -maxEstimate), maxEstimate); got != want {
			t.Fatalf("%x is worth %d, want %d", board, got, want)
		}
	})
}

func TestImagesHaveOneValue(t *testing.T) {
	evaluator := NewEvaluator(Embedded())
	value := func(board bitboard.Board) int {
		var features Features
		evaluator.Read(&features, board)
		return evaluator.Evaluate(&features, board)
	}
	randomPlay(20, func(board bitboard.Board, _ int) {
		for symmetry := range bitboard.Symmetries {
			if got := value(bitboard.Board{Own: symmetry.Of(board.Own), Other: symmetry.Of(board.Other)}); got != value(board) {
				t.Fatalf("%x is worth %d, its image %d is worth %d", board, value(board), symmetry, got)
			}
		}
	})
}

func BenchmarkAdvance(b *testing.B) {
	benchmarkFeatures(b, func(e *Evaluator, features *Features) { fastAdvance(e.layout, new(Features), features, 19, 1<<27) })
}

func BenchmarkSum(b *testing.B) {
	benchmarkFeatures(b, func(e *Evaluator, features *Features) { fastSum(e.layout, features, e.tables[60]) })
}

func benchmarkFeatures(b *testing.B, run func(*Evaluator, *Features)) {
	var features Features
	evaluator := NewEvaluator(Embedded())
	evaluator.Read(&features, start)
	for b.Loop() {
		run(evaluator, &features)
	}
}
