package cube

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

const threeSeats = "cube:players=3"

func play(t testing.TB, position game.Position, moves ...game.Move) game.Position {
	t.Helper()
	for _, move := range moves {
		next, err := position.Play(move)
		if err != nil {
			t.Fatalf("%s: %v", position, err)
		}
		position = next
	}
	return position
}

func newEngine(t testing.TB, spec string) engine.Engine {
	return New(spectest.Load(t, spec), engine.Config{})
}

// solved is a position with its known value, and every move that keeps it.
type solved struct {
	position game.Position
	value    value
	best     []game.Move
}

// knownValues reads the first of every so many rows.
func knownValues(t testing.TB, every int) []solved {
	t.Helper()
	file, err := os.ReadFile("testdata/values.tsv")
	if err != nil {
		t.Fatal(err)
	}
	var rows []solved
	for index, row := range slices.Collect(strings.Lines(string(file))) {
		if strings.HasPrefix(row, "#") || index%every != 0 {
			continue
		}
		fields := strings.Split(row, "\t")
		plies, err := strconv.Atoi(fields[1])
		if err != nil {
			t.Fatal(err)
		}
		position, best := spectest.Parse(t, "cube", fields[0]), strings.Fields(fields[2])
		others := func(move game.Move) bool { return !slices.Contains(best, string(move)) }
		rows = append(rows, solved{position, value(plies), slices.DeleteFunc(position.Legal(), others)})
	}
	return rows
}

// checkLine plays a line, which must end the game as the value says.
func checkLine(t *testing.T, position game.Position, line []game.Move, v value) {
	t.Helper()
	outcome, want := play(t, position, line...).Outcome(), v.score()
	winners := map[engine.Result]game.Seat{engine.Win: position.Turn(), engine.Loss: position.Turn().Next(2)}
	if !outcome.Over || outcome.Winner != winners[want.Result()] || v != 0 && len(line) != want.Plies {
		t.Errorf("%s: the line %s does not show the value %+d", position, notation.List(line), v)
	}
}

func TestSolveFindsKnownValues(t *testing.T) {
	// The table of one entry shows that nothing rests on what a table keeps.
	for memory, every := range map[int64]int{engine.DefaultMemory: 1, 1: 7} {
		e := New(spectest.Load(t, "cube"), engine.Config{Memory: memory})
		for _, known := range knownValues(t, every) {
			want := known.value.score()
			all, err := e.Solve(t.Context(), known.position, engine.SolveOptions{All: true})
			if err != nil || all.Result != want.Result() || all.Plies != want.Plies || !slices.Equal(all.Best, known.best) {
				t.Errorf("%s: got %+v, %v, want %+d by %v", known.position, all, err, known.value, known.best)
			}
			one, err := e.Solve(t.Context(), known.position, engine.SolveOptions{})
			if err != nil || one.Result != all.Result || one.Plies != all.Plies || len(one.Best) != 1 || !slices.Contains(known.best, one.Best[0]) {
				t.Errorf("%s: got %+v, %v, want %+d by one of %v", known.position, one, err, known.value, known.best)
			}
		}
	}
}

func TestAnalyzeGivesExactLines(t *testing.T) {
	e := newEngine(t, "cube")
	for _, known := range knownValues(t, 3) {
		analysis, err := e.Analyze(t.Context(), known.position, engine.Limits{Lines: 4}, nil)
		if err != nil || len(analysis.Lines) != min(4, len(known.position.Legal())) {
			t.Fatalf("%s: got %+v, %v", known.position, analysis, err)
		}
		for index, line := range analysis.Lines {
			if isBest := line.Score == known.value.score(); !line.Score.Exact || isBest != (index < len(known.best)) || isBest != slices.Contains(known.best, line.Move) {
				t.Errorf("%s: line %d is %+v, but %v keep %+d", known.position, index, line, known.best, known.value)
			}
			v := value(line.Score.Plies)
			if line.Score.Result() == engine.Loss {
				v = -v
			}
			checkLine(t, known.position, line.PV, v)
		}
	}
}

func TestProofsAreExactBothWays(t *testing.T) {
	p := newEngine(t, "cube").(engine.Prover)
	for _, known := range knownValues(t, 3) {
		for moves := range 6 {
			win, winErr := p.ForcedWin(t.Context(), known.position, moves)
			loss, lossErr := p.ForcedLoss(t.Context(), known.position, moves)
			wantWin, wantLoss := known.value > 0 && int(known.value+1)/2 <= moves, known.value < 0 && int(-known.value)/2 <= moves
			if winErr != nil || lossErr != nil || win.Found != wantWin || loss.Found != wantLoss {
				t.Fatalf("%s is %+d, but within %d moves: win %+v, %v; loss %+v, %v", known.position, known.value, moves, win, winErr, loss, lossErr)
			}
			if wantWin || wantLoss {
				checkLine(t, known.position, append(win.Line, loss.Line...), known.value)
				break
			}
		}
	}
}
