package mnk

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

// middleGame is quiet under every rule.
const middleGame = "h8 h9 j10 i9 g9 i7 i8 j8 k7 g10"

func TestPerft(t *testing.T) {
	for _, test := range []struct {
		spec   string
		depth  int
		leaves int64
	}{{"tictactoe", 0, 1}, {"tictactoe", 9, 255168}, {"tictactoe", 1 << 40, 255168}, {"tictactoe:size=4x3", 6, 628992}} {
		position := spectest.After(t, test.spec, "")
		if got := must(engineFor(position).Perft(t.Context(), position, test.depth)); got != test.leaves {
			t.Errorf("%s to depth %d: %d leaves, want %d", test.spec, test.depth, got, test.leaves)
		}
	}
}

func TestAFinishedGameHasNoMove(t *testing.T) {
	position := spectest.After(t, "tictactoe", "a1 a2 b1 b2 c1")
	_, analyzeErr := engineFor(position).Analyze(t.Context(), position, engine.Limits{}, nil)
	_, chooseErr := engineFor(position).Choose(t.Context(), position, 1, engine.Limits{}, seeded(1))
	if !errors.Is(analyzeErr, player.ErrNoMove) || !errors.Is(chooseErr, player.ErrNoMove) {
		t.Errorf("got %v and %v", analyzeErr, chooseErr)
	}
}

func TestTheSearchMissesNothingForced(t *testing.T) {
	for _, test := range []struct {
		name, crosses, noughts, want string
		nodes                        int64
	}{
		{"a five before a block", "b2 c2 d2 e2", "a2 h5 h6 h7 h8", "f2", 1},
		{"a block before an open four", "b2 c2 d2 h4", "h5 h6 h7 h8", "h9", 1},
		{"a run of fours", "e8 f8 g8 h9 h10", "d8 b12 c12 d12", "h8", 100},
	} {
		position := withStones("gomoku", test.crosses, test.noughts, 1)
		got := must(engineFor(position).Analyze(t.Context(), position, engine.Limits{Nodes: test.nodes, Depth: 1}, nil))
		if string(got.Best()) != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got.Best(), test.want)
		}
	}
}

func TestLinesAreDistinctOrderedAndLegal(t *testing.T) {
	for _, spec := range []string{"gomoku", "renju", "gomoku:rule=caro,size=20", "gomoku:k=7"} {
		for _, limits := range []engine.Limits{{Lines: 5, Nodes: 2000}, {Lines: 999, Depth: 1}, {Lines: 3, Nodes: 2000, Threads: 3}} {
			position := spectest.After(t, spec, middleGame)
			analysis := must(engineFor(position).Analyze(t.Context(), position, limits, nil))
			seen := map[game.Move]bool{}
			for index, line := range analysis.Lines {
				_, _, err := notation.PlayList(position, notation.List(line.PV))
				if err != nil || line.PV[0] != line.Move || line.Score.Value > analysis.Lines[max(index-1, 0)].Score.Value {
					t.Errorf("%s %+v: line %d is %+v (%v)", spec, limits, index, line, err)
				}
				seen[line.Move] = true
			}
			if len(seen) != min(limits.Lines, len(position.Legal())) {
				t.Errorf("%s %+v: %d different moves", spec, limits, len(seen))
			}
		}
	}
}

func TestASearchRepeatsAndReportsEachDepth(t *testing.T) {
	position := spectest.After(t, "gomoku", middleGame)
	var depths []int
	first := must(engineFor(position).Analyze(t.Context(), position, engine.Limits{Depth: 5}, func(a engine.Analysis) { depths = append(depths, a.Depth) }))
	second := must(engineFor(position).Analyze(t.Context(), position, engine.Limits{Depth: 5}, nil))
	if first.Nodes != second.Nodes || !reflect.DeepEqual(first.Lines, second.Lines) || !slices.Equal(depths, []int{1, 2, 3, 4, 5}) {
		t.Errorf("got %+v, then %+v, with depths %v", first, second, depths)
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	position := spectest.After(t, "gomoku", middleGame)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var nodes int64
	analysis := must(engineFor(position).Analyze(ctx, position, engine.Limits{}, func(a engine.Analysis) {
		if nodes = a.Nodes; a.Depth == 4 {
			cancel()
		}
	}))
	if analysis.Depth != 4 || analysis.Nodes != nodes {
		t.Errorf("went on to depth %d and %d nodes, from %d", analysis.Depth, analysis.Nodes, nodes)
	}
	must(position.Play(must(engineFor(position).Analyze(ctx, position, engine.Limits{Threads: 2}, nil)).Best()))
}

func TestTheSearchAllocatesNothingPerNode(t *testing.T) {
	const nodes = 8000
	position := spectest.After(t, "renju", middleGame)
	e := engineFor(position)
	allocations := testing.AllocsPerRun(1, func() {
		if got := must(e.Analyze(t.Context(), position, engine.Limits{Nodes: nodes}, nil)); got.Nodes < nodes {
			t.Errorf("searched only %d nodes", got.Nodes)
		}
	})
	if allocations > 100 {
		t.Errorf("%v allocations in %d nodes", allocations, nodes)
	}
}

func TestTicTacToeIsAnalysedExactly(t *testing.T) {
	position := spectest.After(t, "tictactoe", "a1")
	for index, line := range must(engineFor(position).Analyze(t.Context(), position, engine.Limits{Lines: 9}, nil)).Lines {
		want := engine.Proved(engine.Loss, 6)
		if index == 0 {
			want = engine.Proved(engine.Draw, 0)
		}
		if end, _, _ := notation.PlayList(position, notation.List(line.PV)); line.Score != want || !end.Outcome().Over {
			t.Errorf("line %d is %+v, want %+v and a whole game", index, line, want)
		}
	}
}

func TestAnySizeAndKIsPlayedLegally(t *testing.T) {
	for _, spec := range []string{"tictactoe:size=26", "five:size=3x26", "five:size=26x3,k=26", "five:size=26,k=26,rule=standard", "five:k=6", "renju:size=5", "five:size=6,rule=caro"} {
		position := spectest.After(t, spec, "")
		e, random := engineFor(position), seeded(1)
		for ply := 0; ply < 36 && !position.Outcome().Over; ply++ {
			position = must(position.Play(must(e.Choose(t.Context(), position, engine.Level(1+ply%8), engine.Limits{Nodes: 100}, random))))
		}
	}
}

func TestTheFirstMovesWorthShowingAreAtTheCentre(t *testing.T) {
	position := spectest.After(t, "gomoku", "")
	for _, line := range must(engineFor(position).Analyze(t.Context(), position, engine.Limits{Depth: 2, Lines: 5}, nil)).Lines {
		if !slices.Contains([]game.Move{"h8", "h7", "h9", "g8", "i8", "g7", "i7", "g9", "i9"}, line.Move) {
			t.Errorf("%s is among the five best", line.Move)
		}
	}
}
