package analysis

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// shelf is a store for one owner. It fails while it has an error.
type shelf struct {
	texts map[int64]string
	err   error
}

func newMemory() Memory { return Memory{Store: &shelf{texts: map[int64]string{}}} }

func (s *shelf) Analyses(context.Context, string, []int64) (map[int64]string, error) {
	return s.texts, nil
}

func (s *shelf) UpdateAnalysis(_ context.Context, _ string, key int64, update func(string) string) error {
	if s.err == nil {
		s.texts[key] = update(s.texts[key])
	}
	return s.err
}

// scripted is an engine that has its answers ready, the last of them final.
type scripted struct {
	engine.Engine
	answers []engine.Analysis
}

func (s scripted) Analyze(_ context.Context, _ game.Position, _ engine.Limits, report func(engine.Analysis)) (engine.Analysis, error) {
	for _, answer := range s.answers {
		report(answer)
	}
	return s.answers[len(s.answers)-1], nil
}

func line(move game.Move, value float64) engine.Line {
	return engine.Line{Move: move, Score: engine.Score{Value: value}, PV: []game.Move{move}}
}

// tell remembers an analysis that took a second for each ply.
func tell(t *testing.T, memory Memory, position game.Position, depth int, lines ...engine.Line) {
	t.Helper()
	found := engine.Analysis{Lines: lines, Depth: depth, Time: time.Duration(depth) * time.Second}
	search := memory.Prepare(t.Context(), position, engine.Limits{Time: found.Time, Lines: len(lines)})
	if _, err := search.Run(t.Context(), scripted{answers: []engine.Analysis{found}}, func(Found) {}); err != nil {
		t.Fatal(err)
	}
}

func TestAnAnalysisIsRememberedInEveryOrientation(t *testing.T) {
	for spec, moves := range map[string]string{"othello": "d3 c3 b3 b2 b1 a1", "renju": "h8 h9 j7", "cube:players=3": "", "tictactoe": "a1"} {
		memory, position, limits := newMemory(), spectest.After(t, spec, moves), engine.Limits{Nodes: 3000, Lines: 3}
		found, err := memory.Prepare(t.Context(), position, limits).Run(t.Context(), engines.New(position.Rules(), engine.Config{Memory: 1 << 20}), func(Found) {})
		if err != nil || found.Remembered {
			t.Fatal(spec, found, err)
		}
		for _, way := range symmetry.All(position.Rules().Board()) {
			turned, _ := way.Position(position)
			search := memory.Prepare(t.Context(), turned, limits)
			known, is := search.Known()
			if !is || !known.Remembered || !search.Needless() {
				t.Fatalf("%s is forgotten", turned)
			}
			if !games.Canonical(turned).IsSymmetric() && !reflect.DeepEqual(known.Analysis, found.Turned(way)) {
				t.Errorf("%s: got %+v, want %+v", turned, known, found.Turned(way))
			}
			for index, line := range known.Lines {
				end, _, err := notation.PlayList(turned, notation.List(line.PV))
				want, _, _ := notation.PlayList(position, notation.List(found.Lines[index].PV))
				if err != nil || games.Canonical(end).String() != games.Canonical(want).String() {
					t.Errorf("%s: %v leads elsewhere: %v", turned, line.PV, err)
				}
			}
		}
	}
}

func TestOtherRulesHaveOtherAnalyses(t *testing.T) {
	memory := newMemory()
	tell(t, memory, spectest.After(t, "gomoku", "h8"), 9, line("h9", 1))
	for _, spec := range []string{"renju", "gomoku:rule=standard"} {
		if _, known := memory.Prepare(t.Context(), spectest.After(t, spec, "h8"), engine.Limits{}).Known(); known {
			t.Errorf("%s has the analysis of gomoku", spec)
		}
	}
}

func TestOnlyAsGoodAnAnalysisAnswers(t *testing.T) {
	memory, position := newMemory(), spectest.After(t, "othello", "f5 d6")
	tell(t, memory, position, 20, line("c3", 1))
	tell(t, memory, position, 10, line("c3", 2), line("c5", 1), line("c4", 0))
	// Neither of these may replace what is there.
	tell(t, memory, position, 5, line("c5", 9))
	tell(t, memory, position, 8, line("c5", 9), line("c3", 8))
	for _, each := range []struct {
		lines, seconds, depth int
		needless              bool
	}{{1, 20, 20, true}, {1, 30, 20, false}, {2, 10, 10, true}, {3, 20, 10, false}, {4, 1, 0, false}} {
		search := memory.Prepare(t.Context(), position, engine.Limits{Lines: each.lines, Time: time.Duration(each.seconds) * time.Second})
		if known, is := search.Known(); known.Depth != each.depth || search.Needless() != each.needless || is && len(known.Lines) != each.lines {
			t.Errorf("%+v: got %+v, needless %v", each, known, search.Needless())
		}
	}
}

func TestASearchReportsOnlyWhatIsNew(t *testing.T) {
	memory, position := newMemory(), spectest.After(t, "othello", "f5 d6")
	tell(t, memory, position, 2, line("c3", 1))
	run := func(ctx context.Context, deepest int) (reported []int, last Found) {
		var searcher scripted
		for depth := range deepest {
			searcher.answers = append(searcher.answers, engine.Analysis{Lines: []engine.Line{line("c5", 0)}, Depth: depth + 1})
		}
		last, _ = memory.Prepare(ctx, position, engine.Limits{Time: time.Minute}).Run(ctx, searcher, func(sofar Found) { reported = append(reported, sofar.Depth) })
		return reported, last
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if reported, last := run(stopped, 1); reported != nil || !last.Remembered || last.Best() != "c3" {
		t.Errorf("a shallower search gave %v and %+v", reported, last)
	}
	if reported, last := run(stopped, 4); !slices.Equal(reported, []int{3, 4}) || last.Remembered {
		t.Errorf("a deeper search gave %v and %+v", reported, last)
	}
	search := memory.Prepare(t.Context(), position, engine.Limits{Time: time.Minute})
	if known, _ := search.Known(); known.Depth != 4 || search.Needless() {
		t.Errorf("a search that was stopped left %+v, needless %v", known, search.Needless())
	}
	memory.Store.(*shelf).err = errors.New("full")
	if _, last := run(t.Context(), 5); last.Depth != 5 {
		t.Errorf("with a full store a search gave %+v", last)
	}
}

// The text is made of the engine's types, so a field that is renamed there would be read as zero.
func TestStoredTextsAreRead(t *testing.T) {
	const text = `[{"Lines":[{"Move":"a1","Score":{"Value":997,"WinShare":1,"Exact":true,"Plies":3},"PV":["a1","b2"]}],` +
		`"Depth":4,"Nodes":5,"Time":6,"Certainty":0.5,"Stable":[7],"Width":1,"All":true,"Effort":{"Time":8,"Nodes":9}}]`
	if got := decode(text).encode(); got != text {
		t.Errorf("got %s", got)
	}
}

func FuzzADamagedText(f *testing.F) {
	for _, text := range []string{"", "[{}]", "[null]", `[{"Lines":[{"Move":"z9"}],"Stable":[99,-1],"Width":9}]`, `[{"Lines":[{"Move":"a1"}],"All":true}]`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		memory, position := newMemory(), spectest.After(t, "tictactoe", "b2")
		memory.Store.(*shelf).texts[keyOf(position.Rules(), games.Canonical(position))] = text
		search := memory.Prepare(t.Context(), position, engine.Limits{Time: time.Second})
		if known, is := search.Known(); is && !slices.Contains(position.Legal(), known.Best()) {
			t.Errorf("the best move is %s", known.Best())
		}
		valuesOf(t, memory, position, "a1 b1")
	})
}
