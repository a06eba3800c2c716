package reversi

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

var (
	quiet      = slog.New(slog.DiscardHandler)
	quickRound = Round{Batches: 2, Depth: 1, ExactFrom: 6, Hindsight: 0.9, Epochs: 1}
)

func playSome(t *testing.T, round Round, count int) []playedGame {
	games, err := newSelfPlayer(search.Embedded(), round, rand.New(rand.NewPCG(1, 2))).playMany(t.Context(), count)
	if err != nil {
		t.Fatal(err)
	}
	return games
}

func TestAResumedRunGivesTheSameWeights(t *testing.T) {
	trainer := Trainer{Work: t.TempDir(), Rounds: []Round{quickRound}, BatchGames: 25, Threads: 2, Log: quiet}
	whole, err := trainer.Train(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Remove(filepath.Join(trainer.Work, "round-1-model.gob")), os.Remove(filepath.Join(trainer.Work, "round-1-games-2.gob"))); err != nil {
		t.Fatal(err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := trainer.Train(ended); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped run gave %v", err)
	}
	trainer.Threads = 1
	resumed, err := trainer.Train(t.Context())
	if err != nil || !slices.Equal(resumed.Draft.Rows, whole.Draft.Rows) || slices.Equal(whole.Draft.Rows, untrained().Draft.Rows) {
		t.Errorf("the weights differ, or nothing was learnt (%v)", err)
	}
}

func TestADamagedCheckpointIsNamed(t *testing.T) {
	work := t.TempDir()
	if err := checkpoint.WriteWhole(filepath.Join(work, "round-1-model.gob"), []byte("rubbish")); err != nil {
		t.Fatal(err)
	}
	_, err := Trainer{Work: work, Rounds: []Round{quickRound}, Log: quiet}.Train(t.Context())
	if err == nil || !strings.Contains(err.Error(), "round-1-model.gob is damaged") {
		t.Errorf("got %v", err)
	}
}

func TestTargetsInTheEndingAreExact(t *testing.T) {
	searcher := search.New(search.Embedded(), selfPlayTableBytes)
	for _, sample := range between(samplesOf(playSome(t, quickRound, 100), quickRound.Hindsight), 1, quickRound.ExactFrom) {
		if sample.board.Moves() == 0 {
			sample.board, sample.target = sample.board.Pass(), -sample.target
		}
		if exact := searcher.Search(t.Context(), sample.board, search.Request{Proof: true}).Choices[0].Value; float64(sample.target) != exact.Discs() {
			t.Fatalf("%x: target %v, want %v", sample.board, sample.target, exact.Discs())
		}
	}
}

func TestFitLearnsARuleThatHoldsOnUnseenBoardsAndInWholeNumbers(t *testing.T) {
	cornerLead := func(games []playedGame) []sample {
		all := samplesOf(games, 0)
		for index, sample := range all {
			all[index].target = 5 * float32(bitboard.Count(sample.board.Own&bitboard.Corners)-bitboard.Count(sample.board.Other&bitboard.Corners))
		}
		return all
	}
	games, draft := playSome(t, quickRound, 330), untrained().Draft
	unseen := between(cornerLead(games[300:]), 1, 20)
	before := rootMeanSquareError(draft.quantize(), unseen)
	err := draft.fit(t.Context(), cornerLead(games[:300]), 3, rand.New(rand.NewPCG(3, 4)))
	network := draft.quantize()
	if after := rootMeanSquareError(network, unseen); err != nil || after > before/2 {
		t.Errorf("the error went from %.2f to %.2f (%v)", before, after, err)
	}
	for index, sample := range unseen {
		unseen[index].target = new(pass).forward(draft, sample.board)
	}
	if rounding := rootMeanSquareError(network, unseen); !(rounding < 1) {
		t.Errorf("the engine's estimates are %.2f discs from the draft's", rounding)
	}
}

func TestLeastSquaresFindsTheFunction(t *testing.T) {
	var squares leastSquares
	for empties := range 20 {
		squares.add(search.DoubtInputs(empties), 3-0.5*float64(empties)+0.25*float64(empties*empties))
	}
	if got, want := squares.solve(), (search.Linear{3072, -512, 256, 0}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheBookGrowsFromBothStarts(t *testing.T) {
	folder := t.TempDir()
	if err := (BookWriter{Model: search.Embedded(), Boards: 4, Depth: 2, Log: quiet}).Write(t.Context(), folder); err != nil {
		t.Fatal(err)
	}
	book, err := os.ReadFile(filepath.Join(folder, "book", "lines.txt"))
	lines := strings.Split(strings.TrimSpace(string(book)), "\n")
	if err != nil || !strings.HasPrefix(lines[0], "othello ") || !strings.HasPrefix(lines[len(lines)-1], "reversi ") {
		t.Fatalf("got %q (%v)", book, err)
	}
	for _, line := range lines {
		if strings.HasPrefix(line, "othello") && line[:10] != lines[0][:10] {
			t.Errorf("the first moves of %q and %q are mirror images", line, lines[0])
		}
	}
}

func TestCentringTakesAwayABias(t *testing.T) {
	const bias = 6.0 / discsPerOutput
	plan := Round{Depth: 2, Endings: 8}
	games := playSome(t, quickRound, 20)
	centred := func(bias float32) float32 {
		model := untrained()
		for empties := range model.Draft.Heads {
			model.Draft.Heads[empties][offsetPlace] = bias
		}
		if err := model.centre(t.Context(), games, plan, rand.New(rand.NewPCG(5, 6))); err != nil {
			t.Fatal(err)
		}
		return model.Draft.Heads[0][offsetPlace]
	}
	if plain, biased := centred(0), centred(bias); max(plain-biased, biased-plain) > bias/4 {
		t.Errorf("the offset became %v from 0, and %v from %v", plain, biased, bias)
	}
}
