package mnk

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	mnkrules "github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

var wholeCorpus = flag.Bool("whole-corpus", false, "prove every puzzle of the corpus, the slow ones too")

// corpusRows reads a file of other people's puzzles, in fields parted by "|".
func corpusRows(t testing.TB, name string) [][]string {
	t.Helper()
	var rows [][]string
	for line := range strings.Lines(corpustest.Read(t, "gomoku/puzzles/"+name)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), " | "))
	}
	return rows
}

func foursPuzzle(row []string) game.Position {
	var stones [2]string
	moves := strings.Fields(row[1])
	for index, stone := range moves {
		stones[index%2] += " " + stone
	}
	return withStones("renju", stones[0], stones[1], game.Seat(1+len(moves)%2))
}

func forcedWinPuzzle(row []string) game.Position {
	return withStones("renju", row[2], row[3], map[string]game.Seat{"black": 1, "white": 2}[row[1]])
}

func TestCorpusOfWinsByFours(t *testing.T) {
	e := engineFor(spectest.After(t, "renju", ""))
	for index, row := range corpusRows(t, "vcf.txt") {
		if index%20 != 0 && !*wholeCorpus {
			continue
		}
		position := foursPuzzle(row)
		got := must(e.WinByFours(t.Context(), position))
		checkLine(t, position, got.Line, position.Turn())
	}
}

func TestCorpusOfForcedWins(t *testing.T) {
	slow := []string{"test_vcf_long", "test_vct_black", "test_vct_fukumi_move"}
	for _, row := range corpusRows(t, "forced-wins.txt") {
		if (strings.HasPrefix(row[0], "bench") || slices.Contains(slow, row[0])) && !*wholeCorpus {
			continue
		}
		t.Run(row[0], func(t *testing.T) {
			position := forcedWinPuzzle(row)
			got := must(New(position.Rules().(*mnkrules.Rules), engine.Config{}).Solve(t.Context(), position, engine.SolveOptions{}))
			t.Logf("%s: %s in %d nodes", row[0], got.Result, got.Nodes)
			if got.Result != engine.Win {
				t.Errorf("%s: got %+v, want a win", row[0], got)
			}
		})
	}
}

func BenchmarkSolveCorpusOfWinsByFours(b *testing.B) {
	rows := corpusRows(b, "vcf.txt")
	var slowest time.Duration
	for b.Loop() {
		for _, row := range rows {
			position, began := foursPuzzle(row), time.Now()
			if got := must(engineFor(position).Solve(b.Context(), position, engine.SolveOptions{})); got.Result != engine.Win {
				b.Errorf("%s: got %+v, want a win", row[0], got)
			}
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(slowest.Seconds(), "slowest-s")
}
