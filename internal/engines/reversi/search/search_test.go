package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// randomBoard is reached by random play, and has a move.
func randomBoard(random *rand.Rand, empties int) bitboard.Board {
	board := bitboard.Board{Own: 1<<28 | 1<<35, Other: 1<<27 | 1<<36}
	for !board.Over() {
		moves := slices.Collect(bitboard.Each(board.Moves()))
		switch {
		case len(moves) == 0:
			board = board.Pass()
		case board.Empties() == empties:
			return board
		default:
			board = board.Play(moves[random.IntN(len(moves))])
		}
	}
	return randomBoard(random, empties)
}

// alphaBeta has no table, no ordering and no incremental features.
func alphaBeta(evaluator *pattern.Evaluator, board bitboard.Board, alpha, beta Value, depth int) Value {
	if depth == 0 || board.Over() {
		var features pattern.Features
		features.Read(board)
		return Value(evaluator.Evaluate(&features, board))
	}
	if board.Moves() == 0 {
		return -alphaBeta(evaluator, board.Pass(), -beta, -alpha, depth)
	}
	for cell := range bitboard.Each(board.Moves()) {
		if alpha = max(alpha, -alphaBeta(evaluator, board.Play(cell), -beta, -alpha, depth-1)); alpha >= beta {
			break
		}
	}
	return alpha
}

// trustless is the embedded model with margins so wide that ProbCut never cuts.
func trustless() *Model {
	wide := Linear{4 * int(infinity) * LinearScale}
	return &Model{Network: pattern.Embedded(), Calibration: Calibration{Midgame: wide, Ending: wide}}
}

func TestWithoutProbCutTheValuesAreThoseOfAlphaBeta(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 40 {
		board, depth, searcher := randomBoard(random, 8+round), 2+round%4, New(trustless(), 1<<16)
		var want []Value
		for cell := range bitboard.Each(board.Moves()) {
			want = append(want, -alphaBeta(searcher.evaluator, board.Play(cell), -infinity, infinity, depth-1))
		}
		slices.Sort(want)
		slices.Reverse(want)
		var got []Value
		for _, choice := range searcher.Search(t.Context(), board, Request{Limits: engine.Limits{Depth: depth, Lines: 3}}).Choices {
			got = append(got, choice.Value)
		}
		if !slices.Equal(got, want[:min(3, len(want))]) {
			t.Errorf("%x at depth %d: got %v of %v", board, depth, got, want)
		}
	}
}

func TestThreadsAgreeOnAMidgameValue(t *testing.T) {
	board := randomBoard(rand.New(rand.NewPCG(3, 4)), 50)
	limits := engine.Limits{Depth: int(minSharedDepth) + 2}
	alone := New(trustless(), 1<<20).Search(t.Context(), board, Request{Limits: limits})
	limits.Threads = 4
	if together := New(trustless(), 1<<20).Search(t.Context(), board, Request{Limits: limits}); together.Choices[0].Value != alone.Choices[0].Value {
		t.Errorf("got %d alone and %d together", alone.Choices[0].Value, together.Choices[0].Value)
	}
}

func TestNeitherABadModelNorATinyTableChangesAnExactValue(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	noise := &Model{Network: pattern.NewNetwork()}
	noise.Network.Common = pattern.Embedded().Common
	for index := range noise.Network.Rows {
		noise.Network.Rows[index] = byte(random.IntN(2 * pattern.RowZero))
	}
	for _, empties := range []int{13, 14, 15, 16} {
		board := randomBoard(random, empties)
		want := New(Embedded(), 1<<20).Search(t.Context(), board, Request{Proof: true})
		got := New(noise, 1).Search(t.Context(), board, Request{})
		if got.Depth != Exact || got.Choices[0].Value != want.Choices[0].Value {
			t.Errorf("%x: got %d, want %d", board, got.Choices[0].Value, want.Choices[0].Value)
		}
	}
}

func TestPassesToTheEndGrowMoreCertain(t *testing.T) {
	var certainties []float64
	board := randomBoard(rand.New(rand.NewPCG(7, 8)), minEmptiesForPass[0])
	New(Embedded(), 1<<20).Search(t.Context(), board, Request{Report: func(result Result) {
		if value := result.Choices[0].Value; result.Depth.isEnding() && value == value.evenBelow() {
			certainties = append(certainties, result.Depth.Certainty())
		}
	}})
	if len(certainties) != 2 || certainties[0] < 0.5 || certainties[0] >= 1 || certainties[1] != 1 {
		t.Errorf("got %v", certainties)
	}
}

func TestMergingEntries(t *testing.T) {
	for name, test := range map[string]struct{ old, fresh, want entry }{
		"bounds of one depth narrow each other": {newEntry(-5, maxValue, 4, 9, 3, 1), newEntry(-maxValue, 7, 4, noCell, 2, 2), newEntry(-5, 7, 4, 9, 3, 2)},
		"a contradiction favours the new":       {newEntry(9, maxValue, 4, 9, 3, 1), newEntry(-maxValue, 7, 4, noCell, 3, 1), newEntry(-maxValue, 7, 4, 9, 3, 1)},
		"a deeper result replaces":              {newEntry(1, 1, 4, 9, 3, 1), newEntry(0, maxValue, Exact, 5, 8, 1), newEntry(0, maxValue, Exact, 5, 8, 1)},
		"a shallower one only renews":           {newEntry(0, maxValue, Exact, 5, 8, 1), newEntry(1, 1, 4, 9, 3, 2), newEntry(0, maxValue, Exact, 5, 8, 2)},
	} {
		if got := merge(test.old, test.fresh); got != test.want {
			t.Errorf("%s: got %x, want %x", name, got, test.want)
		}
	}
}

func TestALimitOnDepthAdmitsPassesToTheEndOnlyOnRequest(t *testing.T) {
	const limit = 4
	for _, test := range []struct {
		empties     int
		deepEndings bool
		want        Depth
	}{
		{limit, false, Exact},
		{limit + 1, false, limit},
		{limit + 8, true, Exact},
		{limit + 9, true, firstEnding + 1},
		{limit + 10, true, firstEnding},
		{limit + 11, true, limit},
	} {
		board := randomBoard(rand.New(rand.NewPCG(9, 10)), test.empties)
		request := Request{Limits: engine.Limits{Depth: limit}, DeepEndings: test.deepEndings}
		if got := New(Embedded(), 1<<16).Search(t.Context(), board, request).Depth; got != test.want {
			t.Errorf("%+v: got depth %d", test, got)
		}
	}
}
