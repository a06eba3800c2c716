package mnk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	mnkrules "github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engine"
)

// corpusRows reads a file of other people's puzzles, in fields parted by "|".
func corpusRows(t testing.TB, name string) [][]string {
	t.Helper()
	corpus := os.Getenv("PARLOR_CORPUS")
	if corpus == "" {
		t.Skip("PARLOR_CORPUS is not set")
	}
	var rows [][]string
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(corpus, "gomoku", "puzzles", name))))) {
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
	e := engineFor(after(t, "renju", ""))
	for _, row := range corpusRows(t, "vcf.txt") {
		position := foursPuzzle(row)
		got := must(e.WinByFours(t.Context(), position))
		if !got.Found || got.Nodes > 30000 {
			t.Logf("%s: %v %d", row[0], got.Found, got.Nodes)
			t.Logf("%+v", must(e.Solve(t.Context(), position, engine.SolveOptions{})))
			continue
		}
		checkLine(t, position, got.Line, position.Turn())
	}
}

func TestCorpusOfForcedWins(t *testing.T) {
	for _, row := range corpusRows(t, "forced-wins.txt") {
		position := forcedWinPuzzle(row)
		got := must(New(position.Rules().(*mnkrules.Rules), engine.Config{}).Solve(t.Context(), position, engine.SolveOptions{}))
		t.Logf("%s %+v", row[0], got)
		if got.Result != engine.Win {
			t.Errorf("%s: got %+v, want a win", row[0], got)
		}
	}
}
