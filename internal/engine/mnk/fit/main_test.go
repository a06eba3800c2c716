package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engine/mnk/weights"
)

func TestTheFitSeesTheSameEstimateAsTheBoard(t *testing.T) {
	rules, _ := mnk.Load("renju")
	files := weights.Files(mnk.Renju)
	play := newSelfPlay(rules.(*mnk.Rules), pair{{Model: weights.Load(files[0])}, {Model: weights.Load(files[1])}}, 1, rand.New(rand.NewPCG(1, 0)))
	for range 10 {
		play.board.Set(play.opening())
		want := 0.0
		for _, next := range play.positionFeatures() {
			want += *next.weight * float64(next.count) * weights.EstimateScale
		}
		if got := play.board.Estimate(); math.Abs(float64(got)-want) > 5 {
			t.Errorf("estimate %d, want %.0f", got, want)
		}
	}
}

func TestDescentFindsTheOdds(t *testing.T) {
	model := &learner{Model: new(weights.Model)}
	taught := lesson{{[]entry{{model.parameter(0, 0), 1}}, 0.6}, {nil, 0.4}}
	descend(slices.Repeat([]lesson{taught}, 2000), rand.New(rand.NewPCG(1, 0)))
	if got, want := model.Model[0][0], math.Log(0.6/0.4); math.Abs(got-want) > 0.01 {
		t.Errorf("weight %.3f, want %.3f", got, want)
	}
}

func TestARunWritesNewWeights(t *testing.T) {
	folder := t.TempDir()
	if err := run(options{spec: "gomoku", folder: folder, rounds: 1, games: 2, nodes: 100}); err != nil {
		t.Fatal(err)
	}
	old := weights.Load("free.txt").Text()
	if text, err := os.ReadFile(filepath.Join(folder, "free.txt")); err != nil || len(text) != len(old) || slices.Equal(text, old) {
		t.Errorf("no new weights were written (%v)", err)
	}
}
