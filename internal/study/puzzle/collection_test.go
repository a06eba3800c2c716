package puzzle

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/games"
)

var proveAll = flag.Bool("prove-all", false, "prove every shipped puzzle, and try more of them by brute force")

// sample gives the puzzles that suit, or so many of them drawn by a seed.
func sample(puzzles []Puzzle, most int, suits func(Puzzle) bool) []Puzzle {
	puzzles = slices.DeleteFunc(slices.Clone(puzzles), func(p Puzzle) bool { return !suits(p) })
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(puzzles), func(a, b int) { puzzles[a], puzzles[b] = puzzles[b], puzzles[a] })
	return puzzles[:min(most, len(puzzles))]
}

func isQuick(p Puzzle) bool {
	if p.Goal.Kind == engine.KeepResult {
		return engine.Empties(p.Position) < engine.MiddleEnding
	}
	const cubeCells = 27
	if p.Position.Rules().Board().Size() > cubeCells {
		return p.Goal.Moves == 1 || p.Goal == Goal{engine.WinIn, 2}
	}
	return p.Goal.Moves <= 3
}

// checkProof makes a puzzle anew, and plays it to its end.
func checkProof(t *testing.T, checker *Checker, p Puzzle) {
	t.Helper()
	again, err := checker.Make(t.Context(), p.Position, p.Goal)
	if err != nil || !slices.Equal(again.Answers, p.Answers) || again.Result != p.Result {
		t.Fatalf("puzzle %s lists %v, and the proof gives %v (%v)", p.ID, p.Answers, again.Answers, err)
	}
	if p.Goal.Kind == engine.WinIn && must(checker.win(t.Context(), p.Position, p.Goal.after(1))).Found {
		t.Errorf("puzzle %s is won sooner than %s", p.ID, p.Goal)
	}
	line, seat := must(checker.Solution(t.Context(), p.Begin())), p.Position.Turn()
	outcome := line.Position().Outcome()
	if mustWin := p.Goal.Kind != engine.Survive && p.Result != "draw"; outcome.Winner == seat.Next(2) || (mustWin && outcome.Winner != seat) {
		t.Errorf("the solution %v of puzzle %s ends in %+v", line.Moves, p.ID, outcome)
	}
	if p.Goal.Kind == engine.WinIn && (len(line.Moves)+1)/2 != p.Goal.Moves {
		t.Errorf("in puzzle %s, %s, the computer gives in after %v", p.ID, p.Goal, line.Moves)
	}
}

func TestShippedPuzzlesAreProved(t *testing.T) {
	for _, name := range Games() {
		t.Run(name, func(t *testing.T) {
			collection, slow := collectionOf(name), 4
			if *proveAll {
				slow = len(collection.Puzzles)
			}
			checker := must(NewChecker(collection.Rules))
			quick := sample(collection.Puzzles, len(collection.Puzzles), isQuick)
			for _, p := range append(quick, sample(collection.Puzzles, slow, func(p Puzzle) bool { return !isQuick(p) })...) {
				checkProof(t, checker, p)
			}
		})
	}
}

func TestBruteForceAgrees(t *testing.T) {
	within := func(kind engine.GoalKind, moves int) func(Puzzle) bool {
		return func(p Puzzle) bool { return p.Goal.Kind == kind && p.Goal.Moves <= moves }
	}
	shortFoursWins := func(p Puzzle) bool { return p.Goal.Kind == engine.WinByFours && p.Difficulty < 44 }
	shortEndings := func(p Puzzle) bool { return engine.Empties(p.Position) <= 7 }
	for _, test := range []struct {
		game         string
		suits        func(Puzzle) bool
		usual, whole int
	}{
		{"tictactoe", func(Puzzle) bool { return true }, 100, 100},
		{"cube", within(engine.WinIn, 2), 4, 60},
		{"cube", within(engine.Survive, 2), 2, 20},
		{"cube", func(p Puzzle) bool { return p.Goal == Goal{engine.WinIn, 3} }, 0, 2},
		{"othello", shortEndings, 4, 40},
		{"reversi", shortEndings, 4, 40},
		{"five", within(engine.WinIn, 1), 3, 20},
		{"five", within(engine.WinIn, 2), 0, 6},
		{"five", within(engine.Survive, 1), 0, 5},
		{"five", shortFoursWins, 0, 2},
		{"gomoku", within(engine.WinIn, 1), 1, 20},
		{"renju", within(engine.WinIn, 1), 1, 20},
		{"renju", within(engine.Survive, 1), 0, 2},
	} {
		if *proveAll {
			test.usual = test.whole
		}
		for _, p := range sample(collectionOf(test.game).Puzzles, test.usual, test.suits) {
			if got := bruteAnswers(p); !slices.Equal(got, p.Answers) {
				t.Errorf("%s puzzle %s lists %v, and brute force finds %v", test.game, p.ID, p.Answers, got)
			}
		}
	}
}

// checkWellMade checks what holds of any list that the generator has made.
func checkWellMade(t *testing.T, puzzles []Puzzle) {
	t.Helper()
	forms := map[string]string{}
	for index, p := range puzzles {
		form := games.Canonical(p.Position).String()
		if other, copied := forms[form]; copied {
			t.Errorf("puzzle %s is a copy of %s", p.ID, other)
		}
		forms[form] = p.ID
		if len(p.Answers) == 0 || len(p.Answers) > MaxAnswers || 2*len(p.Answers) >= len(p.Position.Legal()) {
			t.Errorf("puzzle %s has the answers %v", p.ID, p.Answers)
		}
		if index > 0 && p.Difficulty < puzzles[index-1].Difficulty {
			t.Errorf("puzzle %s is easier than the one before it", p.ID)
		}
	}
}

func TestCollectionsAreLargeAndMixed(t *testing.T) {
	inRow := []string{"win-in-2", "win-in-3", "win-by-fours", "survive-2", "survive-3"}
	for name, goals := range map[string][]string{
		"tictactoe": {"win-in-2", "win-in-3", "survive-2"}, "five": inRow, "gomoku": inRow, "renju": inRow, "reversi": {"best"}, "othello": {"best"},
		"cube": {"win-in-1", "win-in-2", "win-in-3", "win-in-4", "survive-1", "survive-2"},
	} {
		puzzles, least := collectionOf(name).Puzzles, 300
		if name == "tictactoe" {
			least = 10
		}
		if len(puzzles) < least {
			t.Errorf("%s has %d puzzles", name, len(puzzles))
		}
		for _, goal := range goals {
			if count := len(sample(puzzles, len(puzzles), func(p Puzzle) bool { return p.Goal.String() == goal })); count < len(puzzles)/20 {
				t.Errorf("%s has only %d of %s", name, count, goal)
			}
		}
		checkWellMade(t, puzzles)
	}
}

func TestSomeRenjuPuzzlesTurnOnForbiddenPoints(t *testing.T) {
	standard, found := must(catalog.Load("gomoku:rule=standard")), 0
	checker := must(NewChecker(standard))
	for _, p := range collectionOf("renju").Puzzles {
		if p.Goal.Kind != engine.Survive && !must(checker.win(t.Context(), must(standard.ParsePosition(p.Position.String())), p.Goal)).Found {
			found++
		}
	}
	if found < 20 {
		t.Errorf("only %d wins need the forbidden points", found)
	}
}

// Stored progress names puzzles by id, so a released id keeps its position and goal for good.
func TestIDsAreStable(t *testing.T) {
	for name, released := range map[string]struct {
		count  int
		digest string
	}{
		"tictactoe": {36, "8a0706c30686dba0"},
		"five":      {330, "4f3af6d8c34bb2a5"},
		"gomoku":    {330, "afb080dcf4475da9"},
		"renju":     {340, "35ac540c3055e32f"},
		"reversi":   {320, "68c5ed4ee6d18fd2"},
		"othello":   {320, "aca6d0a55a3083f1"},
		"cube":      {360, "8e66ba8238bcd503"},
	} {
		collection, digest, number := collectionOf(name), sha256.New(), 0
		for line := range bytes.Lines(must(engines.Of(must(games.Load(name))).Collections(fileOf(name)))) {
			number++
			p := must(decode(collection.Rules, line))
			if p.ID != strconv.Itoa(number) {
				t.Fatalf("line %d of %s has the id %s", number, name, p.ID)
			}
			if number <= released.count {
				fmt.Fprintln(digest, p.Position, p.Goal)
			}
		}
		if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != released.digest {
			t.Errorf("the first %d puzzles of %s have changed: their digest is %s", released.count, name, got)
		}
	}
}

func TestACollectionGoesByTheRules(t *testing.T) {
	for spec, want := range map[string]string{
		"gomoku:rule=renju": "renju", "cube:layout=hard": "cube", "reversi": "reversi", "othello": "othello", "gomoku:size=9": "five",
		"gomoku:rule=caro": "", "tictactoe:size=4": "", "cube:players=3": "",
	} {
		rules := must(catalog.Load(spec))
		if got, err := For(rules); got.Name != want || (err == nil) != (want != "") || Has(rules) != (want != "") {
			t.Errorf("%s has the collection %q (%v), want %q", spec, got.Name, err, want)
		}
	}
}

func TestNextSkipsWhatIsSolvedAndGoesRound(t *testing.T) {
	collection := Collection{Puzzles: []Puzzle{{ID: "2"}, {ID: "3"}, {ID: "1"}}}
	for after, want := range map[string]string{"": "2", "2": "1", "3": "1", "1": "2"} {
		if next, _ := collection.Next(map[string]bool{"3": true}, after); next.ID != want {
			t.Errorf("after %q comes %q, want %q", after, next.ID, want)
		}
	}
	if _, found := collection.Next(map[string]bool{"1": true, "2": true, "3": true}, ""); found {
		t.Error("a puzzle is found where all are solved")
	}
}

func TestAnUnknownIDIsToldTheKnownOnes(t *testing.T) {
	for want, ids := range map[string][2]string{"from 1 to 2": {"2", "1"}, "choose 1 or 14": {"1", "14"}} {
		collection := Collection{Rules: must(catalog.Load("cube")), Puzzles: []Puzzle{{ID: ids[0]}, {ID: ids[1]}}}
		if _, err := collection.Find("7"); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%v: got %v", ids, err)
		}
	}
}

func TestEachDayHasItsOwnPuzzle(t *testing.T) {
	collection, seen := collectionOf("tictactoe"), map[string]bool{}
	for day := range collection.Puzzles {
		tokyo := time.Date(2027, 1, day, 0, 1, 0, 0, time.FixedZone("", 9*60*60))
		lima := time.Date(2027, 1, day, 23, 59, 0, 0, time.FixedZone("", -5*60*60))
		id := collection.Daily(tokyo).ID
		if seen[id] || collection.Daily(lima).ID != id {
			t.Fatalf("on day %d, puzzle %s comes again or not for everyone", day, id)
		}
		seen[id] = true
	}
}
