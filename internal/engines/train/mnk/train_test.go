package mnk

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

var someGames = sync.OnceValue(func() (games []playedGame) {
	for _, spec := range []string{"gomoku", "renju", "five:rule=caro"} {
		rules := must(load(spec))
		games = append(games, must(newSelfPlayer(rules, search.EmbeddedModel(rules), 50, seeded(1)).playMany(context.Background(), 2))...)
	}
	return games
})

func assembledPass(d *draft) *pass {
	p := newPass()
	d.assemble(p.kinds, p.heads)
	return p
}

func TestTheTablesAreFittedToTheEstimateThatTheBoardGives(t *testing.T) {
	tables := &learner{Model: weights.Load()}
	must(0, replay(someGames(), weights.Embedded(), func(_ sample, b *board.Board) {
		want := 0.0
		for _, next := range tables.positionEntries(b) {
			want += *next.weight * float64(next.count) * weights.EstimateScale
		}
		if got := b.Estimate(); math.Abs(float64(got)-want) > 10 {
			t.Fatalf("estimate %d, want %.0f", got, want)
		}
	}))
}

func TestDescentFindsTheOdds(t *testing.T) {
	model := &learner{Model: new(weights.Model)}
	taught := lesson{{[]entry{{model.parameter(0, 0), 1}}, 0.6}, {nil, 0.4}}
	descend(slices.Repeat([]lesson{taught}, 2000), seeded(1))
	if got, want := model.Model[0][0], math.Log(0.6/0.4); math.Abs(got-want) > 0.01 {
		t.Errorf("weight %.3f, want %.3f", got, want)
	}
}

func TestTheEngineGetsTheNetworkThatWasFitted(t *testing.T) {
	d, samples := newDraft(seeded(1)), must(samplesOf(someGames(), weights.Embedded()))
	must(0, d.fit(t.Context(), samples, 3, 1, seeded(2)))
	p, whole := assembledPass(d), d.quantize()
	for index := 0; index < len(samples); index += 7 {
		at := &samples[index]
		b := board.New(at.rules, weights.Embedded())
		evaluator := whole.NewEvaluator(at.rules, b)
		for _, move := range at.moves {
			b.Play(move)
		}
		p.forward(at)
		if got := float64(evaluator.Estimate()) / weights.EstimateScale; math.Abs(got-float64(p.estimate)) > 0.05 {
			t.Fatalf("%v: estimate %.3f, want %.3f", board.Moves(at.moves), got, p.estimate)
		}
		rank := []int32{0}
		evaluator.Rank(rank, []board.Cell{at.best})
		if got := float64(rank[0]) / weights.RankScale; p.choices > 0 && math.Abs(got-float64(p.ranks[0])) > 0.05 {
			t.Fatalf("%v: rank %.3f, want %.3f", board.Moves(at.moves), got, p.ranks[0])
		}
	}
}

func TestSlopesAreThoseOfTheLoss(t *testing.T) {
	samples, p := must(samplesOf(someGames(), weights.Embedded())), assembledPass(newDraft(seeded(1)))
	at := &samples[slices.IndexFunc(samples, func(s sample) bool { return s.quiet && s.choices.Has(s.best) && len(s.moves) > 6 })]
	loss := func() float64 {
		p.forward(at)
		lost := p.grade(at)
		return lost.value + choiceWeight*lost.choice
	}
	// Rounded weights put many sums at exactly zero, where the loss has a corner.
	rows.Spread(p.kinds, slices.Repeat([]float32{-0.001}, len(p.kinds)), (*rows.Row)(ones))
	loss()
	p.backward()
	for name, part := range map[string][2][]rows.Row{"windows": {p.kinds, p.kindSlopes}, "heads": {p.heads, p.headSlopes}} {
		// A small step along the slopes changes the loss by the step times their square.
		const change = 1e-3
		square := []float32{0}
		for index := range part[1] {
			rows.Project(square, part[1][index:][:1], &part[1][index])
		}
		before := loss()
		for index := range part[0] {
			rows.Spread(part[0][index:][:1], []float32{change / square[0]}, &part[1][index])
		}
		if got := loss() - before; !(math.Abs(got-change) < change/20) {
			t.Errorf("%s: the loss changed by %.5f, want %.5f", name, got, change)
		}
	}
}

func TestFittingLowersBothLosses(t *testing.T) {
	d, samples := newDraft(seeded(1)), must(samplesOf(someGames(), weights.Embedded()))
	before := d.measure(samples)
	must(0, d.fit(t.Context(), samples, 10, 1, seeded(2)))
	if after := d.measure(samples); after.value >= before.value || after.choice >= before.choice {
		t.Errorf("from %v to %v", before, after)
	}
}

func TestATargetLearnsFromWhatFollowedUnlessItIsProved(t *testing.T) {
	got := targets([]step{{Chance: 0.5}, {Chance: 0}, {Chance: 0.8}})
	if want := []float32{0.5 + hindsight/2, 0, 0.8}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAStoppedRunResumesToTheSameModel(t *testing.T) {
	plan := []Round{{Batches: 1, Nodes: 20}, {Batches: 2, Nodes: 20, Reuses: 1, Epochs: 1}}
	trainer := Trainer{Work: t.TempDir(), Rounds: plan, BatchGames: 2, Threads: 1, Log: slog.New(slog.DiscardHandler)}
	want := must(trainer.Train(t.Context()))

	for _, name := range []string{"round-2-model.gob", "round-2-games-2.gob"} {
		must(0, os.Remove(filepath.Join(trainer.Work, name)))
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := trainer.Train(stopped); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped run gave %v", err)
	}
	trainer.Threads = 2
	if got := must(trainer.Train(t.Context())); !reflect.DeepEqual(got, want) {
		t.Error("the resumed run made another model")
	}

	folder := t.TempDir()
	must(0, want.Install(folder))
	if packed := must(os.ReadFile(filepath.Join(folder, "network", "network.bin"))); !slices.Equal(packed, want.Draft.quantize().Pack()) {
		t.Error("the installed network is not the one that was trained")
	}
}
