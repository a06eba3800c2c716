package web

import (
	"testing"

	"github.com/parlor-games/parlor/internal/service"
)

func TestLessonIsDoneAndKept(t *testing.T) {
	site := newSite(t, shared)
	visitor := site.visitor()
	posed := ask[service.Puzzle](visitor, "POST /puzzle", object{"game": "reversi", "lesson": "5"})
	expect(t, "posed", []any{posed.ID, posed.Next, posed.Game, posed.Lesson.Title, posed.Lesson.Total}, `["beside","mobility","othello","Next to a corner",8]`)

	wrong := ask[service.PuzzleVerdict](visitor, "POST /puzzle/answer", object{"game": "othello", "lesson": "beside", "move": "g2"})
	expect(t, "wrong", []any{wrong.Solved, wrong.Text}, `[false,"White flips your disc on g2 and takes the corner h1."]`)
	ask[service.PuzzleVerdict](visitor, "POST /puzzle/answer", object{"game": "othello", "lesson": "flip", "move": "b5"})

	course := ask[service.Courses](visitor, "GET /lessons", nil).Courses[1]
	expect(t, "progress", []any{course.Next, course.Progress, course.Lessons[0].Solved}, `["directions","Lessons done: 1 of 8.",true]`)
	expect(t, "another's", ask[service.Courses](site.visitor(), "GET /lessons", nil).Courses[1].Next, `flip`)
	expect(t, "puzzles", ask[service.WholeCollection](visitor, "GET /puzzles/othello", nil).Solved, `0`)
}
