package cube

import (
	"context"
	"errors"
	"flag"
	"maps"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

var everyLayout = flag.Bool("every-layout", false, "solve every starting layout, which is slow")

const longestWin = 9

// hardTable reads the layouts that the rules keep for layout=hard.
func hardTable(t *testing.T) (layouts []uint32) {
	source, err := os.ReadFile("../../../game/cube/hard.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range regexp.MustCompile(`0x\w+`).FindAllString(string(source), -1) {
		layout, err := strconv.ParseUint(text, 0, 32)
		if err != nil {
			t.Fatal(err)
		}
		layouts = append(layouts, uint32(layout))
	}
	if len(layouts) == 0 {
		t.Fatal("the table is empty")
	}
	return layouts
}

func TestHardLayoutsTakeLongest(t *testing.T) {
	s, turns, copies := newSolver(maxBoundsBytes), newTurnTables(), 0
	s.start(engine.NewBudget(t.Context(), engine.Limits{}, 0))
	for _, layout := range hardTable(t) {
		copies += turns.copies(set(layout))
		if got := s.value(board{third: set(layout)}, never); got != longestWin {
			t.Errorf("%#x is %+d", layout, got)
		}
	}
	if copies != publishedWins[longestWin] {
		t.Errorf("the table stands for %d layouts, want %d", copies, publishedWins[longestWin])
	}
}

func TestDrawnHardLayoutsTakeLongest(t *testing.T) {
	hard, e, random := spectest.Load(t, "cube:layout=hard"), newEngine(t, "cube:layout=hard"), seeded(1)
	for range 5 {
		start := hard.Start(random)
		if got, err := e.Solve(t.Context(), start, engine.SolveOptions{}); err != nil || got.Result != engine.Win || got.Plies != longestWin {
			t.Errorf("%s: got %+v, %v", start, got, err)
		}
	}
}

// publishedWins is the result in docs/cube.md.
var publishedWins = map[int]int{5: 1_290_989, 7: 3_387_980, 9: 7_856}

func TestEveryLayout(t *testing.T) {
	if !*everyLayout {
		t.Skip("slow; run with -every-layout")
	}
	got, err := EveryLayout(t.Context(), spectest.Load(t, "cube"), runtime.GOMAXPROCS(0), nil)
	want := engine.Layouts{Layouts: 4_686_825, Classes: 100_446, Wins: publishedWins, Losses: map[int]int{}, Longest: hardTable(t)}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestClassesGiveTheSameTallyAsEveryCopy(t *testing.T) {
	const neutrals = 2
	s, want := newSolver(maxBoundsBytes), map[int]int{}
	s.start(engine.NewBudget(t.Context(), engine.Limits{}, 0))
	for first := range cellCount {
		for second := range first {
			want[int(s.value(board{third: 1<<first | 1<<second}, never))]++
		}
	}
	if got, err := solveLayouts(t.Context(), neutrals, 1, nil); err != nil || got.Layouts != 351 || !maps.Equal(got.Wins, want) {
		t.Errorf("got %+v, %v, want %v", got, err, want)
	}
}

func TestThreadsShareTheLayouts(t *testing.T) {
	var heard []int
	got, err := solveLayouts(t.Context(), 4, 2, func(done, _ int) { heard = append(heard, done) })
	if err != nil || got.Layouts != 17_550 || got.Draws != 0 || !slices.IsSorted(heard) || heard[len(heard)-1] != got.Classes {
		t.Errorf("got %+v, %v, with progress %v", got, err, heard)
	}
}

func TestEveryLayoutStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := EveryLayout(ctx, spectest.Load(t, "cube"), 2, func(_, total int) {
		if cancel(); total != 100_446 {
			t.Errorf("there are %d classes", total)
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkEveryLayout(b *testing.B) {
	for b.Loop() {
		if _, err := EveryLayout(b.Context(), spectest.Load(b, "cube"), runtime.GOMAXPROCS(0), nil); err != nil {
			b.Fatal(err)
		}
	}
}
