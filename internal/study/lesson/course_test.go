package lesson

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func eachLesson(t *testing.T, check func(t *testing.T, key string, lesson puzzle.Puzzle)) {
	t.Helper()
	for _, course := range must(Courses()) {
		for _, lesson := range course.Puzzles {
			key := games.Of(course.Rules).ID + "." + lesson.ID
			t.Run(key, func(t *testing.T) { check(t, key, lesson) })
		}
	}
}

func TestEveryGameHasItsFamilysCourse(t *testing.T) {
	for name, first := range map[string]string{"tictactoe": "tictactoe", "renju": "tictactoe", "othello": "reversi", "cube:players=3": "cube"} {
		course := must(For(must(games.Load(name))))
		if count := len(course.Puzzles); course.Game != first || count < 5 || count > 10 {
			t.Errorf("%s has the %d lessons of %s", name, count, course.Game)
		}
		expectPhrased(t, course.Title, course.About, course.Heading(), course.Progress(nil))
	}
}

type newGame struct{ game.Rules }

func (newGame) Spec() string { return "new" }

func TestANewGameHasNoCourse(t *testing.T) {
	if _, err := For(newGame{}); !words.IsBadInput(err) || !strings.HasSuffix(err.Error(), "has no lessons") {
		t.Errorf("got %v", err)
	}
}

func TestACourseGoesOnInOrder(t *testing.T) {
	course := must(For(must(games.Load("cube"))))
	all := map[string]bool{}
	for _, lesson := range course.Puzzles {
		all[lesson.ID] = true
	}
	for _, step := range []struct {
		solved      map[string]bool
		after, want string
	}{
		{map[string]bool{"line": true}, "", "layers"}, {all, "line", "layers"}, {map[string]bool{"line": true}, "threats", "layers"}, {all, "threats", ""}, {all, "", ""},
	} {
		if next, _ := course.Next(step.solved, step.after); next.ID != step.want {
			t.Errorf("after %q comes %q, want %q", step.after, next.ID, step.want)
		}
	}
}

// expectPhrased fails for a sentence that is missing, lacks an argument, or names other cells than the English one.
func expectPhrased(t *testing.T, messages ...words.Message) {
	t.Helper()
	cells := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(cellName.FindAllString(text, -1))))
	}
	for _, message := range messages {
		for _, code := range words.Codes() {
			text := words.For(code).Tell(message)
			if !words.Has(message.ID) || strings.Contains(text, "<no value>") || !slices.Equal(cells(text), cells(words.English().Tell(message))) {
				t.Errorf("%s in %s is %q", message.ID, code, text)
			}
		}
	}
}

var cellName = regexp.MustCompile(`\b[a-o]\d+`)

func TestTheRightMovesAreThoseThatMeetTheTask(t *testing.T) {
	eachLesson(t, func(t *testing.T, key string, lesson puzzle.Puzzle) {
		claim, found := claims[key]
		if !found {
			t.Fatal("nothing checks this lesson's sentences: add it to claims")
		}
		before, checker, rights := lesson.Position, must(lesson.Checker()), 0
		for _, move := range before.Legal() {
			verdict := must(checker.Answer(t.Context(), lesson.Begin(), move))
			if want := claim.task(before, move); verdict.Right != want || verdict.Solved != want {
				t.Errorf("%s is judged right: %t, and meets the task: %t", move, verdict.Right, want)
			}
			expectPhrased(t, verdict.Sentence)
			if verdict.Right {
				rights++
				if !claim.idea(before, move, verdict.Line) {
					t.Errorf("the sentences are untrue of %s, with the line %v", move, verdict.Line.Moves)
				}
			} else if claim.wrong != nil && !claim.wrong(before, move, verdict) {
				t.Errorf("it is untrue that %s", words.English().Tell(verdict.Sentence))
			}
		}
		if rights == 0 || rights == len(before.Legal()) {
			t.Errorf("%d of %d moves are right", rights, len(before.Legal()))
		}
		colour := words.English().Tell(view.SeatName(before.Rules(), before.Turn()))
		if task := words.English().Tell(lesson.Task()); !strings.HasPrefix(task, "You are "+colour+".") {
			t.Errorf("%s is to move, but the task is %q", colour, task)
		}
	})
}

func TestHintsAndTheSolutionLeadToARightMove(t *testing.T) {
	eachLesson(t, func(t *testing.T, key string, lesson puzzle.Puzzle) {
		checker, attempt := must(lesson.Checker()), lesson.Begin()
		first, last := must(checker.Hint(t.Context(), attempt, 1)), must(checker.Hint(t.Context(), attempt, puzzle.HintSteps))
		solution := must(checker.Solution(t.Context(), attempt))
		for _, move := range []game.Move{last.Move, solution.Moves[0]} {
			if !must(checker.Answer(t.Context(), attempt, move)).Right {
				t.Errorf("%s is wrong", move)
			}
		}
		if first.Sentence.ID != "lesson."+key+".hint" {
			t.Errorf("the first hint is %s", first.Sentence.ID)
		}
		expectPhrased(t, lesson.Lesson.Title, lesson.Lesson.About, lesson.Task(), first.Sentence, lesson.Reveal(solution))
	})
}
