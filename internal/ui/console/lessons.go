package console

import (
	"context"
	"fmt"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/study/lesson"
)

// AskCourse asks which family of games to learn.
func (c *Console) AskCourse(ctx context.Context) (lesson.Course, error) {
	courses, err := lesson.Courses()
	if err != nil {
		return lesson.Course{}, err
	}
	choices := make([]Choice, len(courses))
	for index, course := range courses {
		choices[index] = Choice{Label: words.New("console.setup.game-choice", "Game", course.Title, "About", course.About), Word: course.Game}
	}
	index, err := c.Choose(ctx, words.New("console.setup.game"), choices, 0)
	if err != nil {
		return lesson.Course{}, err
	}
	return courses[index], nil
}

func (m *puzzleMode) listLessons() {
	for _, each := range m.collection.Puzzles {
		title := each.Lesson.Title
		if m.Solved[each.ID] {
			title = words.New("lesson.done", "Title", title)
		}
		m.Print(m.paint(strong, fmt.Sprintf("%3d", each.Lesson.Number)) + "  " + m.Language.Tell(title))
	}
}
