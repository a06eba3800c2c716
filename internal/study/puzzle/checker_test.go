package puzzle

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

func TestTheCubesCorpusGetsItsAnswers(t *testing.T) {
	count := 0
	for line := range strings.Lines(corpustest.Read(t, "cube/puzzles.tsv")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(line, "\t")
		_, made := pose(t, at("cube", fields[0]), fields[1])
		got, want := strings.Fields(notation.List(made.Answers)), strings.Fields(fields[2])
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s, %s: got %v, want %v", fields[0], fields[1], got, want)
		}
		count++
	}
	if count != 10 {
		t.Errorf("read %d puzzles, want 10", count)
	}
}

func TestMakeSaysWhyNot(t *testing.T) {
	start := func(spec string) game.Position { return must(catalog.Load(spec)).Start(rand.New(rand.NewPCG(1, 1))) }
	for _, test := range []struct {
		position   game.Position
		goal, want string
	}{
		{at("tictactoe", "XXX/OO-/--- O"), "survive-1", "already over"},
		{start("tictactoe"), "win-in-5", "X cannot force a win in 5 moves"},
		{at("tictactoe", "XX-/XO-/--O O"), "survive-1", "whatever O plays, X wins in 1 move"},
		{start("tictactoe"), "best", "no goal best; use win-in-N or survive-N"},
		{start("tictactoe"), "win-by-fours", "no goal win-by-fours"},
		{start("cube"), "win-by-fours", "no goal win-by-fours"},
		{start("gomoku"), "win-in-4", "N is from 1 to 3"},
		{start("renju"), "win-by-fours", "Black has no win by fours"},
		{start("othello"), "win-in-1", "use best"},
		{start("othello"), "best", "at most 22 empty cells, and this one has 60"},
		{at("othello", "-XO"+strings.Repeat("O", 61)+" X"), "best", "Black must pass"},
		{at("othello", "-OX"+strings.Repeat("O", 61)+" X"), "best", "Black loses with every move"},
	} {
		_, err := must(NewChecker(test.position.Rules())).Make(t.Context(), test.position, must(ParseGoal(test.goal)))
		if !words.IsBadInput(err) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s, %s: got %v, want %q", test.position, test.goal, err, test.want)
		}
	}
	if _, err := NewChecker(start("cube:players=3").Rules()); !words.IsBadInput(err) {
		t.Errorf("three seats: got %v", err)
	}
}

func TestVerdicts(t *testing.T) {
	fork, corner := at("tictactoe", "XO-/---/--- X"), at("tictactoe", "X--/---/--- O")
	fourThree := stones("gomoku", "h8 i8 j8 k6 k7 a1 a2 a3", "g8 o1 o3 o5", 1)
	// Black's block at h8 would make two open threes.
	barred := stones("renju", "h6 h7 f6 g7 m8", "j8 k8 l8", 2)
	for _, test := range []struct {
		name              string
		position          game.Position
		goal, moves, want string
	}{
		{"a fork wins", fork, "win-in-3", "b2 hinted hinted", "Solved! X wins with the line"},
		{"a slow move fails", fork, "win-in-3", "c1", "X cannot force a win in 2 more moves."},
		{"a missed block loses", at("tictactoe", "X-O/-O-/--X X"), "win-in-2", "b1", "O wins at once with a3."},
		{"a win in 1 is missed", at("tictactoe", "XX-/O--/O-- X"), "win-in-1", "b2", "b2 does not win at once, and O answers c1."},
		{"an edge loses", corner, "survive-4", "b1", "X wins in 3 moves, beginning with"},
		{"the centre holds", corner, "survive-4", "b2", "Right."},
		{"a block is enough", at("tictactoe", "XX-/-O-/--- O"), "survive-1", "c1", "Solved! X cannot win in 1 move."},
		{"a full board survives", at("tictactoe", "XOX/XOO/OX- X"), "survive-2", "c3", "Solved! The game is a draw"},
		{"a push makes the opponent's line", at("cube", "WW---W--B/---------/--------- R"), "survive-1", "220F", "ends the game. White wins"},
		{"fours win", fourThree, "win-by-fours", "k8 k5 hinted", "Solved! Black wins"},
		{"a quiet move is no four", fourThree, "win-by-fours", "k5", "k5 does not threaten five"},
		{"the fours run out", fourThree, "win-by-fours", "l8", "White answers k8, and Black has no win by fours left."},
		{"a block is forbidden", barred, "win-in-2", "i8 h8", "Solved! White wins"},
	} {
		t.Run(test.name, func(t *testing.T) {
			checker, made := pose(t, test.position, test.goal)
			verdict := Verdict{Next: made.Begin()}
			for move := range strings.FieldsSeq(test.moves) {
				before := verdict.Next
				if move == "hinted" {
					move = string(must(checker.Hint(t.Context(), before, HintSteps)).Move)
				}
				verdict = must(checker.Answer(t.Context(), must(made.Resume(before.Moves)), game.Move(move)))
				if verdict.Line.Moves[0] != game.Move(move) || verdict.Right == slices.Equal(verdict.Next.Moves, before.Moves) {
					t.Fatalf("%s leads from %v to %v", move, before.Moves, verdict.Next.Moves)
				}
			}
			if got := english(verdict.Sentence); !strings.Contains(got, test.want) || verdict.Solved != strings.HasPrefix(got, "Solved") {
				t.Errorf("got %q after %v, want %q", got, verdict.Next.Moves, test.want)
			}
		})
	}
}

// At every step, every move is checked as brute force would, and every refutation refutes.
func TestEveryMoveAtEveryStep(t *testing.T) {
	for name, count := range map[string]int{"tictactoe": 100, "cube": 2, "othello": 4} {
		collection := collectionOf(name)
		checker := must(NewChecker(collection.Rules))
		small := func(p Puzzle) bool { return isQuick(p) && (name != "cube" || p.Goal == Goal{engine.WinIn, 2}) }
		for _, p := range sample(collection.Puzzles, count, small) {
			checkEveryMove(t, checker, p.Begin())
		}
	}
}

func checkEveryMove(t *testing.T, checker *Checker, attempt Attempt) {
	t.Helper()
	position, goal := attempt.Position(), attempt.Goal()
	want := bruteAnswers(Puzzle{Position: position, Goal: goal, Result: attempt.Puzzle.Result})
	if len(want) == 0 {
		t.Fatalf("puzzle %s has no answer after %v", attempt.Puzzle.ID, attempt.Moves)
	}
	for _, move := range position.Legal() {
		verdict := must(checker.Answer(t.Context(), attempt, move))
		end, sentence := verdict.Line.Position(), english(verdict.Sentence)
		switch {
		case verdict.Right != slices.Contains(want, move) || strings.Contains(sentence, "<no value>") || strings.Contains(sentence, "puzzle."):
			t.Errorf("%s, %s: %s gets %q, and the answers are %v", position, goal, move, sentence, want)
		case verdict.Right && !verdict.Solved:
			checkEveryMove(t, checker, verdict.Next)
		case verdict.Right:
		case goal.Kind == engine.Survive && end.Outcome().Winner != position.Turn().Next(2),
			goal.Kind == engine.WinIn && forces(end, position.Turn(), goal.Moves-1),
			goal.Kind == engine.KeepResult && (!end.Outcome().Over || reaches(end, position.Turn(), attempt.Puzzle.Result)):
			t.Errorf("%s, %s: %v is no refutation", position, goal, verdict.Line.Moves)
		}
	}
}

func TestHintsNarrowDownToARightMove(t *testing.T) {
	for _, name := range Games() {
		collection := collectionOf(name)
		checker := must(NewChecker(collection.Rules))
		for _, p := range sample(collection.Puzzles, 2, func(p Puzzle) bool { return p.Stars() < 4 }) {
			idea, region, last := must(checker.Hint(t.Context(), p.Begin(), 1)), must(checker.Hint(t.Context(), p.Begin(), 2)), must(checker.Hint(t.Context(), p.Begin(), 3))
			if !slices.Contains(p.Answers, last.Move) || !slices.Contains(region.Cells, view.StepOf(p.Position, last.Move).Cell) {
				t.Errorf("%s puzzle %s: the hints point to %v and %s", name, p.ID, region.Cells, last.Move)
			}
			if idea.Move != "" || region.Move != "" || !words.Has(idea.Sentence.ID) {
				t.Errorf("%s puzzle %s: the first hints are %+v and %+v", name, p.ID, idea, region)
			}
		}
	}
}

func TestResumeRefusesMovesThatLeaveNothingToAnswer(t *testing.T) {
	checker, made := pose(t, at("tictactoe", "XO-/---/--- X"), "win-in-3")
	for _, moves := range [][]game.Move{{"a1"}, {"b2"}, {"b2", "c1", "c3"}, {"c1", "a2", "b2", "c3", "c2", "a3"}} {
		if _, err := made.Resume(moves); !words.IsBadInput(err) {
			t.Errorf("%v: got %v", moves, err)
		}
	}
	strayed := must(made.Resume([]game.Move{"c1", "b2"}))
	if _, err := checker.Hint(t.Context(), strayed, 1); !words.IsBadInput(err) {
		t.Errorf("a hint where there is no answer: got %v", err)
	}
}

func TestAnEndedContextIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range Games() {
		puzzles := collectionOf(name).Puzzles
		p := puzzles[len(puzzles)-1]
		checker := must(NewChecker(p.Position.Rules()))
		if made, err := checker.Make(ctx, p.Position, p.Goal); !errors.Is(err, context.Canceled) && !slices.Equal(made.Answers, p.Answers) {
			t.Errorf("%s: got %v and %v", name, made.Answers, err)
		}
	}
}

func TestGenerate(t *testing.T) {
	for name, count := range map[string]int{"tictactoe": 5, "cube": 4, "five": 2, "othello": 1} {
		known := collectionOf(name)
		generate := func() []Puzzle {
			return must(Generate(t.Context(), known.Rules, known.Puzzles, count, rand.New(rand.NewPCG(1, 0)), func(int) {}))
		}
		made := generate()
		if len(made) != count || string(must(json.Marshal(made))) != string(must(json.Marshal(generate()))) {
			t.Fatalf("%s: made %d puzzles, or others from the same seed", name, len(made))
		}
		for _, p := range made {
			checkProof(t, must(NewChecker(known.Rules)), p)
			if _, err := known.Find(p.ID); err == nil {
				t.Errorf("%s: the id %s is taken", name, p.ID)
			}
		}
		all := slices.Concat(known.Puzzles, made)
		sortByDifficulty(all)
		checkWellMade(t, all)
	}
}

func FuzzGoal(f *testing.F) {
	for _, seed := range []string{"win-in-2", " engine.Survive-1", "best", "win-by-fours", "win-in-0", "win-in--1", "survive-99999999999", "best-1"} {
		f.Add(seed)
	}
	position := at("tictactoe", "XO-/---/--- X")
	f.Fuzz(func(t *testing.T, text string) {
		goal, err := ParseGoal(text)
		if err == nil {
			if again, err := ParseGoal(goal.String()); err != nil || again != goal {
				t.Fatalf("%q is written as %q", text, goal)
			}
			_, err = must(NewChecker(position.Rules())).Make(t.Context(), position, goal)
		}
		if err != nil && !words.IsBadInput(err) {
			t.Errorf("%q: %v", text, err)
		}
	})
}

func FuzzAttempt(f *testing.F) {
	f.Add(`{"position":"XO-/---/--- X","goal":"win-in-3"}`, "b2 c3", "a3")
	f.Add(`{"position":"X--/---/--- O","goal":"survive-4"}`, "b1 b2", "pass")
	rules := must(catalog.Load("tictactoe"))
	f.Fuzz(func(t *testing.T, line, played, answer string) {
		p, err := decode(rules, []byte(line))
		if err != nil || suitable(p.Position, p.Goal) != nil {
			return
		}
		var moves []game.Move
		for move := range strings.FieldsSeq(played) {
			moves = append(moves, game.Move(move))
		}
		attempt, err := p.Resume(moves)
		if err == nil {
			_, err = must(NewChecker(rules)).Answer(t.Context(), attempt, game.Move(answer))
		}
		if err != nil && !words.IsBadInput(err) {
			t.Error(err)
		}
	})
}
