package reversi

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

var (
	firstFFO   = flag.Int("first-ffo", 1, "the first FFO problem to solve")
	lastFFO    = flag.Int("last-ffo", 26, "the last FFO problem to solve, up to 59")
	wthorGames = flag.Int("wthor-games", 0, "the number of WTHOR games whose perfect-play score to check")
)

// benchmarkMemory is what `parlor solve` gives its engine.
const benchmarkMemory = 256 << 20

// problem is a solved ending.
type problem struct {
	position game.Position
	score    int
	best     []game.Move
}

// ffoProblems has problem 1 at index 0.
func ffoProblems(t testing.TB) []problem {
	return problemsIn(t, "fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf")
}

func problemsIn(t testing.TB, names ...string) (problems []problem) {
	for _, name := range names {
		for line := range strings.Lines(strings.TrimSpace(corpustest.Read(t, "othello/problems/"+name))) {
			fields := strings.Split(strings.TrimRight(line, "; \r\n"), ";")
			read := problem{position: setUp(t, fields[0], "")}
			for rank, field := range fields[1:] {
				move, text, _ := strings.Cut(strings.ToLower(strings.TrimSpace(field)), ":")
				if score, _ := strconv.Atoi(text); rank == 0 || score == read.score {
					read.score, read.best = score, append(read.best, game.Move(move))
				}
			}
			problems = append(problems, read)
		}
	}
	return problems
}

func (p problem) solve(t testing.TB, solver engine.Engine, threads int) (nodes int64) {
	got, err := solver.Solve(t.Context(), p.position, engine.SolveOptions{Threads: threads})
	if err != nil || *got.Score != p.score || !slices.Contains(p.best, got.Best[0]) {
		t.Errorf("%v: got %d by %v (%v), want %d by %v", p.position, *got.Score, got.Best, err, p.score, p.best)
	}
	return got.Nodes
}

func TestFFOProblems(t *testing.T) {
	solver := New(engine.Config{Memory: benchmarkMemory / 4})
	for index, problem := range ffoProblems(t)[*firstFFO-1 : *lastFFO] {
		t.Run(strconv.Itoa(*firstFFO+index), func(t *testing.T) {
			t.Logf("%d nodes", problem.solve(t, solver, 1))
		})
	}
}

func BenchmarkFFO40To49(b *testing.B) {
	problems := ffoProblems(b)[39:49]
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprintf("threads=%d", threads), func(b *testing.B) {
			var nodes int64
			for b.Loop() {
				solver := New(engine.Config{Memory: benchmarkMemory})
				for _, problem := range problems {
					nodes += problem.solve(b, solver, threads)
				}
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
		})
	}
}

func BenchmarkHard30(b *testing.B) {
	const nodes = 589_000
	problems := problemsIn(b, "hard-30.obf")
	var best, miss float64
	for b.Loop() {
		for _, problem := range problems {
			analysis, err := New(engine.Config{}).Analyze(b.Context(), problem.position, engine.Limits{Nodes: nodes}, nil)
			if err != nil {
				b.Fatal(err)
			}
			if miss += math.Abs(analysis.Lines[0].Score.Value - float64(problem.score)); slices.Contains(problem.best, analysis.Best()) {
				best++
			}
		}
	}
	b.ReportMetric(100*best/float64(b.N*len(problems)), "%best")
	b.ReportMetric(miss/float64(b.N*len(problems)), "discs-off")
}

// A WTHOR game states the discs that X ends with if both sides play perfectly
// from 24 empty cells. Records do not keep that, so this test reads the bytes.
func TestWTHORPerfectPlay(t *testing.T) {
	const headerSize, gameSize, perfectScoreAt, movesAt, solvedEmpties = 16, 68, 7, 8, 24
	if *wthorGames == 0 {
		t.Skip("each game takes seconds: ask for some with -wthor-games")
	}
	solver, checked := New(engine.Config{Memory: benchmarkMemory}), 0
	for stored := range slices.Chunk([]byte(corpustest.Read(t, "othello/wthor/WTH_2020.wtb"))[headerSize:], gameSize) {
		moves := stored[movesAt : gameSize-solvedEmpties]
		if checked == *wthorGames || slices.Contains(moves, 0) {
			continue
		}
		checked++
		var list string
		for _, move := range moves {
			list += string(notation.GridMove(int(move%10-1), int(move/10-1)))
		}
		position, want := setUp(t, "othello", list), 2*int(stored[perfectScoreAt])-bitboard.Cells
		if position.Turn() != 1 {
			want = -want
		}
		if got, _ := solver.Solve(t.Context(), position, engine.SolveOptions{}); *got.Score != want {
			t.Errorf("%s: got %d, want %d", list, *got.Score, want)
		}
	}
	t.Logf("checked %d games", checked)
}
