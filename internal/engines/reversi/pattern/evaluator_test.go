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

func TestTheFileIsWholeAndFitsTheShapes(t *testing.T) {
	var full Features
	full.Read(bitboard.Board{Own: ^uint64(0)})
	if last := sharedLayout().pattern(&full, Shapes-1, 0); last != Patterns-1 {
		t.Errorf("the shapes have %d patterns, not %d", last+1, Patterns)
	}
	network := Embedded()
	if !slices.Equal(network.Pack(), embedded) || len(embedded) > 5_000_000 {
		t.Errorf("the file of %d bytes is too large, or is not what it unpacks to", len(embedded))
	}
	if largest := slices.Max(network.Rows); largest >= 2*RowZero {
		t.Errorf("a row holds %d", largest)
	}
	for empties, head := range network.Heads {
		if slices.Max(head.Weights[:]) > MaxWeight || slices.Min(head.Weights[:]) < -MaxWeight {
			t.Errorf("the weights for %d empty cells are %v", empties, head.Weights)
		}
	}
}

func TestUpdatesMatchAFreshReadingAndTheTwin(t *testing.T) {
	evaluator := NewEvaluator(Embedded())
	randomPlay(100, func(board bitboard.Board, cell int) {
		var before, fresh, updated, plainUpdated Features
		before.Read(board.Pass())
		before.Pass()
		fresh.Read(board.Play(cell))
		evaluator.Advance(&updated, &before, cell, board.Flips(cell))
		plainAdvance(evaluator.layout, &plainUpdated, &before, cell, board.Flips(cell))
		if updated != fresh || plainUpdated != fresh {
			t.Fatalf("%x, cell %d:\n%x\n%x\n%x", board, cell, fresh, updated, plainUpdated)
		}
	})
}

// sumByHand takes one channel at a time.
func sumByHand(network *Network, features *Features, head *Head, own, other *Vector) (sum int) {
	for quarter := range Turns {
		for channel := range Channels {
			activation := int(head.Bias[channel] + own[channel] + other[channel])
			for turn := range Turns {
				var patterns [Shapes]int32
				features.Patterns(&patterns, turn)
				for _, pattern := range patterns {
					activation += int(network.Row(int(pattern))[PlaceInRow((quarter-turn+Turns)%Turns, channel)])
				}
			}
			activation = min(max(activation, 0), MaxActivation)
			sum += activation * activation * int(head.Weights[channel])
		}
	}
	return sum
}

// The random network reaches the ends of every range, which the trained one may not.
func TestTheSumIsThatOfEachChannel(t *testing.T) {
	random, extreme := rand.New(rand.NewPCG(3, 4)), NewNetwork()
	for index := range extreme.Rows {
		extreme.Rows[index] = byte(random.IntN(2) * (2*RowZero - 1))
	}
	for empties := range extreme.Heads {
		for channel := range Channels {
			extreme.Heads[empties].Bias[channel] = int16(random.IntN(200) - Shapes*Turns*RowZero)
			extreme.Heads[empties].Weights[channel] = int16(random.IntN(3)-1) * MaxWeight
		}
	}
	for _, network := range []*Network{Embedded(), extreme} {
		e := NewEvaluator(network)
		randomPlay(10, func(board bitboard.Board, cell int) {
			var features Features
			features.Read(board)
			head, own, other := &network.Heads[board.Empties()], &network.Mobility[0][cell/2], &network.Mobility[1][cell%9]
			want := sumByHand(network, &features, head, own, other)
			if fast, plain := fastSum(e.layout, &features, e.rows, head, own, other), plainSum(e.layout, &features, e.rows, head, own, other); fast != want || plain != want {
				t.Fatalf("%x: the kernel gives %d and its twin %d, want %d", board, fast, plain, want)
			}
		})
	}
}

func TestATurnedBoardHasTheSameValue(t *testing.T) {
	evaluator := NewEvaluator(Embedded())
	value := func(board bitboard.Board) int {
		var features Features
		features.Read(board)
		return evaluator.Evaluate(&features, board)
	}
	turn := func(cells uint64) (image uint64) {
		for cell := range bitboard.Each(cells) {
			image |= 1 << turned(cell)
		}
		return image
	}
	randomPlay(20, func(board bitboard.Board, _ int) {
		if got := value(bitboard.Board{Own: turn(board.Own), Other: turn(board.Other)}); got != value(board) {
			t.Fatalf("%x is worth %d, and turned %d", board, value(board), got)
		}
	})
}

func BenchmarkAdvance(b *testing.B) {
	benchmarkFeatures(b, func(e *Evaluator, features *Features) { fastAdvance(e.layout, new(Features), features, 19, 1<<27) })
}

func BenchmarkEvaluate(b *testing.B) {
	benchmarkFeatures(b, func(e *Evaluator, features *Features) { e.Evaluate(features, start) })
}

func benchmarkFeatures(b *testing.B, run func(*Evaluator, *Features)) {
	var features Features
	evaluator := NewEvaluator(Embedded())
	features.Read(start)
	for b.Loop() {
		run(evaluator, &features)
	}
}
