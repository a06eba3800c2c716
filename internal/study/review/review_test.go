package review

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openingOf is a position, or the start for no text, and an engine for its game.
func openingOf(t testing.TB, spec, text string) (game.Position, engine.Engine) {
	t.Helper()
	rules, err := catalog.Load(spec)
	check(t, err)
	searcher := engines.New(rules, engine.Config{})
	if text == "" {
		return rules.Start(rand.New(rand.NewPCG(1, 1))), searcher
	}
	position, err := rules.ParsePosition(text)
	check(t, err)
	return position, searcher
}

func recordOf(t testing.TB, start game.Position, moves string) record.Record {
	t.Helper()
	last, played, err := notation.PlayList(start, moves)
	check(t, err)
	rec := record.New(start, make([]record.Player, start.Rules().Seats()))
	rec.Moves = played
	rec.Settle(last.Outcome())
	return rec
}

// playOut gives the moves of one player in all seats, up to a number of plies.
func playOut(t testing.TB, position game.Position, mover player.Player, plies int) (game.Position, string) {
	var moves []game.Move
	for len(moves) < plies && !position.Outcome().Over {
		move, err := mover.Move(t.Context(), player.Turn{Position: position})
		check(t, err)
		position, moves, err = notation.Advance(position, moves, move)
		check(t, err)
	}
	return position, notation.List(moves)
}

func reviewOf(t testing.TB, searcher engine.Engine, rec record.Record) Review {
	t.Helper()
	reviewed, err := Of(t.Context(), searcher, rec, time.Hour, func(int, int) {})
	check(t, err)
	return reviewed
}

func TestExplanations(t *testing.T) {
	for name, test := range map[string]struct {
		game, position, move string
		verdict              Verdict
		says                 string
	}{
		"a draw thrown away": {"tictactoe", "X--/---/--- O", "a2", Blunder, "It allows a win in 3"},
		"a win not taken":    {"tictactoe", "XX-/OO-/--- X", "c3", Blunder, "It misses a win at once. It allows a win at once: c2. Better was c1"},
		"a slower win":       {"tictactoe", "XX-/O--/O-- X", "b2", Sound, ""},
		"a faster loss":      {"tictactoe", "XO-/-X-/--- O", "a2", Sound, ""},
		"a cube win missed":  {"cube", "-BBB--B--/-RBBB-B--/W--B----- R", "222U", Blunder, "It misses a forced win in 2."},
		"a slower cube win":  {"cube", "--BBB---B/-----BB--/B-B---B-- R", "000R", Sound, ""},
		"a four not blocked": {"five", "X--------/---------/---------/--O------/--XXXXO--/---O-----/---------/---------/--------O O", "a9", Blunder, "It allows a win at once: b5."},
	} {
		t.Run(name, func(t *testing.T) {
			start, searcher := openingOf(t, test.game, test.position)
			reviewed := reviewOf(t, searcher, recordOf(t, start, test.move))
			move := reviewed.Moves[0]
			said := words.English().TellAll(reviewed.Explain(move)...)
			if (move.Verdict == Sound) != (test.verdict == Sound) || (move.Proved() && move.Verdict != test.verdict) || !strings.Contains(said, test.says) {
				t.Errorf("%q: %s", move.Verdict, said)
			}
		})
	}
}

// Every proved claim about random play is put to the solver again.
func TestProvedValuesAgreeWithTheSolver(t *testing.T) {
	for spec, skipped := range map[string]int{"tictactoe": 0, "cube": 0, "othello": 48} {
		for seed := range uint64(4) {
			random := player.Random(rand.New(rand.NewPCG(seed, 1)))
			start, searcher := openingOf(t, spec, "")
			start, _ = playOut(t, start, random, skipped)
			_, moves := playOut(t, start, random, 100)
			reviewed := reviewOf(t, searcher, recordOf(t, start, moves))
			for ply, move := range reviewed.Moves {
				before, err := searcher.Solve(t.Context(), reviewed.Positions[ply], engine.SolveOptions{})
				check(t, err)
				after, err := searcher.Solve(t.Context(), reviewed.Positions[ply+1], engine.SolveOptions{})
				check(t, err)
				changed := before.Result != opposite(engine.Proved(after.Result, 1)).Result()
				if !move.Proved() || before.Result != move.Best.Score.Result() || changed != (move.Verdict == Blunder) {
					t.Errorf("%s, %s: %+v, but the solver says %s and then %s", spec, reviewed.Positions[ply], move, before.Result, after.Result)
				}
				if discs, _ := move.DiscsLost(); before.Score != nil && int(discs) != *before.Score+*after.Score {
					t.Errorf("%s: %d discs lost, but the scores are %d and %d", reviewed.Positions[ply], int(discs), *before.Score, *after.Score)
				}
				_, _, err = notation.PlayList(reviewed.Positions[ply], notation.List(move.Best.PV))
				check(t, err)
			}
		}
	}
}

func TestReport(t *testing.T) {
	start, searcher := openingOf(t, "tictactoe", "")
	report := reviewOf(t, searcher, recordOf(t, start, "a1 a2 b1 b2 c3 a3 c1")).Report(words.English())
	var shares []float64
	for _, value := range report.Values {
		shares = append(shares, value.Shares[0])
	}
	if want := []float64{0.5, 0.5, 1, 1, 1, 0, 1, 1}; !slices.Equal(shares, want) || report.Values[2].Text != "X: win in 6 plies (proved)" {
		t.Errorf("values %+v", report.Values)
	}
	if len(report.Mistakes) != 3 || *report.TurningPoint != 6 || report.Summaries[1] != (Summary{Seat: 2, Moves: 3, Lost: 1, Blunders: 2}) {
		t.Errorf("report %+v", report)
	}
}

func TestThreeSeatsShareOnePoint(t *testing.T) {
	start, searcher := openingOf(t, "cube:players=3", "RR-------/---------/W-------B B")
	reviewed := reviewOf(t, searcher, recordOf(t, start, "122U 200D"))
	for _, value := range reviewed.Values {
		if sum := value.Shares[0] + value.Shares[1] + value.Shares[2]; sum < 0.999 || sum > 1.001 {
			t.Errorf("shares %v", value.Shares)
		}
	}
	if last := reviewed.Values[2]; last.Shares[0] != 1 || !last.Score.Exact {
		t.Errorf("red has won, but the value is %+v", last)
	}
}

func TestACornerIsGivenUpOnlyIfTheBetterMoveKeepsIt(t *testing.T) {
	start, _ := openingOf(t, "othello", "--------/--------/--OO----/---XX---/---OX---/--------/--------/-------- X")
	after, err := start.Play("b2")
	check(t, err)
	for best, want := range map[game.Move]bool{"c5": true, "b2": !slices.Contains(after.Legal(), "a1")} {
		if got := engines.Of(start.Rules()).Faults(start, engine.Line{PV: []game.Move{"b2", "a1"}}, engine.Line{Move: best}) != nil; got != want {
			t.Errorf("beside %s: %v", best, got)
		}
	}
}

func TestHints(t *testing.T) {
	for _, test := range [][3]string{
		{"tictactoe", "XX-/OO-/--- X", "Play c1: it wins at once."},
		{"tictactoe", "XX-/-O-/--- O", "Play c1: it stops your opponent from winning at once."},
		{"tictactoe", "X--/---/--- O", "Play b2: it keeps the draw"},
		{"tictactoe", "XO-/-X-/--- O", "Play c3: every move loses"},
		{"cube", "-BBB--B--/-RBBB-B--/W--B----- R", "Play 0 0 2 BACK: it forces a win in 2."},
		{"othello", "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO O", "with perfect play it ends +48 in discs"},
		{"five", "", "it has the best estimate"},
	} {
		position, searcher := openingOf(t, test[0], test[1])
		advice, err := Hint(t.Context(), searcher, position)
		if said := words.English().Tell(advice.Reason); err != nil || !strings.Contains(said, test[2]) {
			t.Errorf("%s: %q, %v", test[1], said, err)
		}
	}
}

func TestAReviewStopsWithItsContext(t *testing.T) {
	start, searcher := openingOf(t, "othello", "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Of(ctx, searcher, recordOf(t, start, "f5d6c3"), time.Hour, func(int, int) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("gave %v", err)
	}
}

// BenchmarkOthello reviews whole games between level 3 players, each with a new engine.
func BenchmarkOthello(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		b.StopTimer()
		start, opponent := openingOf(b, "othello", "")
		_, moves := playOut(b, start, engine.Player{Engine: opponent, Level: 3, Random: random}, 200)
		_, searcher := openingOf(b, "othello", "")
		b.StartTimer()
		reviewOf(b, searcher, recordOf(b, start, moves))
	}
}

func TestMistakesBecomePuzzles(t *testing.T) {
	start, searcher := openingOf(t, "tictactoe", "")
	puzzles, err := reviewOf(t, searcher, recordOf(t, start, "a1 a2 b1 b2 c3 a3 c1")).Puzzles(t.Context(), 2)
	check(t, err)
	var got []string
	for _, made := range puzzles {
		got = append(got, made.ID+" "+made.Goal.String()+" "+notation.List(made.Answers))
	}
	if want := []string{"2 survive-3 b2", "6 win-in-1 c2"}; !slices.Equal(got, want) {
		t.Errorf("made %q, want %q", got, want)
	}
}

func TestAProvedLineReachesTheEnd(t *testing.T) {
	start, searcher := openingOf(t, "five", "")
	reviewed := reviewOf(t, searcher, recordOf(t, start, "e5 e6 d4 d6 c3 a9 f6 g7 b2"))
	proved := 0
	for _, move := range reviewed.Mistakes() {
		for _, line := range []engine.Line{move.Best, move.Played} {
			if line.Score.Plies == 0 {
				continue
			}
			proved++
			if end, _, err := notation.PlayList(reviewed.Positions[move.Ply], notation.List(Shown(line))); err != nil || !end.Outcome().Over {
				t.Errorf("move %d: the line %v of %d plies does not end the game: %v", move.Ply+1, line.PV, line.Score.Plies, err)
			}
		}
	}
	if proved == 0 {
		t.Error("leaving the open three was not proved to lose")
	}
}

func TestOneLossAmongThreeProvesNoOtherShare(t *testing.T) {
	lost := Value{Shares: []float64{0, 0.6, 0.4}, Seat: 1, Score: engine.Proved(engine.Loss, 2)}
	won := Value{Shares: []float64{1, 0, 0}, Seat: 1, Score: engine.Proved(engine.Win, 1)}
	if !lost.Proves(1) || lost.Proves(2) || !won.Proves(2) {
		t.Errorf("a loss proves %v and %v, and a win %v", lost.Proves(1), lost.Proves(2), won.Proves(2))
	}
}

func TestAHintInARowClaimsNoLongestDefence(t *testing.T) {
	position, searcher := openingOf(t, "tictactoe", "XO-/-X-/--- O")
	advice, err := Hint(t.Context(), searcher, position)
	check(t, err)
	if reason := words.English().Tell(advice.Reason); advice.Move != "c3" || !strings.Contains(reason, "that was found") {
		t.Errorf("the hint is %q", reason)
	}
}
