package cube

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

var bothGames = []string{"cube", threeSeats}

func TestTopLevelKeepsTheValue(t *testing.T) {
	e, random := newEngine(t, "cube"), seeded(1)
	for _, known := range knownValues(t, 5) {
		if got, err := e.Choose(t.Context(), known.position, engine.TopLevel, engine.Limits{}, random); err != nil || !slices.Contains(known.best, got) {
			t.Errorf("%s: got %s, %v, want one of %v", known.position, got, err, known.best)
		}
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	for _, spec := range bothGames {
		e, random, position := newEngine(t, spec), seeded(1), spectest.Parse(t, spec, "R---W--WB/---B-----/--B---R-R R")
		for level := engine.LowestLevel; level <= engine.TopLevel; level++ {
			for range 20 {
				if got, err := e.Choose(t.Context(), position, level, engine.Limits{}, random); err != nil || play(t, position, got).Outcome().Winner != 1 {
					t.Fatalf("%s, level %d: got %s, %v", spec, level, got, err)
				}
			}
		}
	}
}

// wins counts the games that one level wins against another in all other
// seats. It takes each seat equally often.
func wins(t *testing.T, spec string, level, against engine.Level, games int) (won int) {
	loaded, e, random := spectest.Load(t, spec), newEngine(t, spec), seeded(1)
	for number := range games {
		position, seat := loaded.Start(random), game.Seat(1+number%loaded.Seats())
		for !position.Outcome().Over {
			mover := against
			if position.Turn() == seat {
				mover = level
			}
			move, err := e.Choose(t.Context(), position, mover, engine.Limits{}, random)
			if err != nil {
				t.Fatal(err)
			}
			position = play(t, position, move)
		}
		if position.Outcome().Winner == seat {
			won++
		}
	}
	return won
}

func TestHigherLevelsWinMore(t *testing.T) {
	for level := engine.Level(3); level <= 7; level += 2 {
		if won := wins(t, "cube", level, level-2, 60); won < 34 {
			t.Errorf("level %d won %d of 60 games against level %d", level, won, level-2)
		}
	}
	if won := wins(t, threeSeats, 4, 2, 60); won < 25 {
		t.Errorf("level 4 won %d of 60 games against two of level 2", won)
	}
}

func TestAnalysisKeepsItsLimitsAndRepeats(t *testing.T) {
	for _, spec := range bothGames {
		for position := range scattered(t, spec, 40, 14, 25) {
			limits := engine.Limits{Nodes: 5000, Depth: 4, Lines: 3}
			var depths []int
			got, err := New(position.Rules(), engine.Config{Memory: 1 << 16}).Analyze(t.Context(), position, limits, func(a engine.Analysis) { depths = append(depths, a.Depth) })
			again, _ := New(position.Rules(), engine.Config{Memory: 1 << 16}).Analyze(t.Context(), position, limits, nil)
			if err != nil || len(got.Lines) != 3 || got.Depth > 4 || len(depths) != got.Depth || got.Nodes > 5000+2*engine.PollInterval || !reflect.DeepEqual(got.Lines, again.Lines) {
				t.Fatalf("%s: got %+v, %v, and then %+v", position, got, err, again)
			}
			for _, line := range got.Lines {
				play(t, position, line.PV...)
				if score := line.Score; line.PV[0] != line.Move || score.WinShare < 0 || score.WinShare > 1 || !score.Exact && math.Abs(score.Value) >= 100 {
					t.Errorf("%s: got %+v", position, line)
				}
			}
		}
	}
}

func TestACancelledSearchStillMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, spec := range bothGames {
		e, start := newEngine(t, spec), spectest.Load(t, spec).Start(seeded(1))
		if got, err := e.Analyze(ctx, start, engine.Limits{}, nil); err != nil || got.Depth != 1 || !slices.Contains(start.Legal(), got.Best()) {
			t.Errorf("%s: analyzed %+v, %v", spec, got, err)
		}
		if got, err := e.Choose(ctx, start, engine.TopLevel, engine.Limits{}, seeded(1)); err != nil || !slices.Contains(start.Legal(), got) {
			t.Errorf("%s: chose %s, %v", spec, got, err)
		}
		if got, err := e.Solve(ctx, start, engine.SolveOptions{}); err != nil || got.Result != engine.Unknown {
			t.Errorf("%s: solved %+v, %v", spec, got, err)
		}
		if _, err := new(core).Perft(ctx, start, 9); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: perft gave %v", spec, err)
		}
		if p, is := e.(engine.Prover); is {
			if _, err := p.ForcedWin(ctx, start, math.MaxInt); !errors.Is(err, context.Canceled) {
				t.Errorf("the proof gave %v", err)
			}
		}
	}
}

func TestAStoppedSearchLeavesNothingFalseBehind(t *testing.T) {
	e := newEngine(t, "cube")
	for _, known := range knownValues(t, 5) {
		for nodes := int64(500); nodes < 10_000; nodes *= 3 {
			got, err := e.Analyze(t.Context(), known.position, engine.Limits{Nodes: nodes}, nil)
			if err != nil || got.Lines[0].Score.Result() == engine.Win && got.Lines[0].Score != known.value.score() {
				t.Fatalf("%s: got %+v, %v, want %+d", known.position, got, err, known.value)
			}
		}
		if got, err := e.Solve(t.Context(), known.position, engine.SolveOptions{All: true}); err != nil || !slices.Equal(got.Best, known.best) {
			t.Fatalf("%s: got %+v, %v, want %v", known.position, got, err, known.best)
		}
	}
}

func TestAFinishedGameHasAResultButNoMove(t *testing.T) {
	for text, want := range map[string]engine.Result{
		"RRR------/---------/--------- R": engine.Win,
		"RRR------/---------/--------- W": engine.Loss,
		"BBBBBBBBB/BBBBBBBBB/BBBBBBBBB R": engine.Draw,
	} {
		e, position := newEngine(t, "cube"), spectest.Parse(t, "cube", text)
		if got, err := e.Solve(t.Context(), position, engine.SolveOptions{}); err != nil || got.Result != want || got.Plies != 0 {
			t.Errorf("%s: got %+v, %v, want %s", text, got, err, want)
		}
		_, analyzeErr := e.Analyze(t.Context(), position, engine.Limits{}, nil)
		_, chooseErr := e.Choose(t.Context(), position, engine.TopLevel, engine.Limits{}, seeded(1))
		if !errors.Is(analyzeErr, player.ErrNoMove) || !errors.Is(chooseErr, player.ErrNoMove) {
			t.Errorf("%s: got %v and %v", text, analyzeErr, chooseErr)
		}
	}
}
