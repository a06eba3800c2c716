package tui

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/lesson"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

func TestLessonIsMissedAndThenDone(t *testing.T) {
	r := newRig(t, CourseMenu)
	r.Progress = func(course puzzle.Collection) puzzle.Set { return puzzle.Set{Puzzles: course.Puzzles} }
	r.keys("down enter").sees("Lessons done: 0 of 8.").keys("enter").sees("Lesson 1: Trap and flip")
	r.keys("b4 enter").sees("Not quite.").keys("enter b5 enter").sees("Well done!")
	r.keys("enter").sees("Lesson 2: Every direction").keys("q").sees("Lessons done: 1 of 8.")
}

func TestLessonsFitTheScreenInEveryLanguage(t *testing.T) {
	for _, course := range must(lesson.Courses()) {
		for _, each := range course.Puzzles {
			r := newRig(t, Puzzles(puzzle.Set{Puzzles: []puzzle.Puzzle{each}}))
			for _, code := range words.Codes() {
				const panelWidth = 28
				r.Language = words.For(code)
				lines, text := r.theme.Wrap(panelWidth, plain(r.tell(each.Task()))), r.text()
				if !strings.Contains(text, lines[len(lines)-1].Text) || (view.Of(each.Position).Layers > 1 && !strings.Contains(text, r.say("web.cube.pushes"))) {
					t.Errorf("the task or the pushes are cut off in\n%s", text)
				}
			}
		}
	}
}
