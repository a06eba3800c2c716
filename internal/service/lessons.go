package service

import (
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/lesson"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// Courses holds a course for each family of games that has one.
type Courses struct {
	Courses []Course `json:"courses"`
}

// Course is a family's lessons, with the visitor's progress.
type Course struct {
	// Game names the course in an attempt, as any game of its family does.
	Game     string `json:"game"`
	Title    string `json:"title"`
	About    string `json:"about"`
	Progress string `json:"progress"`
	// Next is the first lesson that is not done, if there is one.
	Next string `json:"next,omitempty"`
	// Board is that lesson's, or else the first one's.
	Board   view.Board     `json:"board"`
	Lessons []ListedLesson `json:"lessons"`
}

// ListedLesson is what a list shows of a lesson.
type ListedLesson struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Solved bool   `json:"solved"`
}

// Lesson is what a lesson has beyond a puzzle.
type Lesson struct {
	Title string `json:"title"`
	// About leads up to the task.
	About string `json:"about"`
	// Number is its place among the Total of its course, from 1.
	Number int `json:"number"`
	Total  int `json:"total"`
}

func (c *call) listCourses(Nothing) (Courses, error) {
	courses, err := lesson.Courses()
	if err != nil {
		return Courses{}, err
	}
	answer := Courses{[]Course{}}
	for _, course := range courses {
		from, err := c.withProgress(course.Collection)
		if err != nil {
			return Courses{}, err
		}
		shown := Course{
			Game: course.Game, Title: c.language.Tell(course.Title), About: c.language.Tell(course.About),
			Progress: c.language.Tell(from.Progress(from.solved)), Next: from.nextID(""),
		}
		for _, one := range course.Puzzles {
			if shown.Lessons == nil || one.ID == shown.Next {
				shown.Board = view.Of(one.Position)
			}
			shown.Lessons = append(shown.Lessons, ListedLesson{one.ID, c.language.Tell(one.Lesson.Title), from.solved[one.ID]})
		}
		answer.Courses = append(answer.Courses, shown)
	}
	return answer, nil
}

func (c *call) findLesson(request Attempt) (found solving, err error) {
	if request.ID != "" || request.Position != "" || request.Goal != "" || len(request.Moves) > 0 {
		return found, words.Refusal("lesson.refused.alone")
	}
	rules, err := catalog.Load(request.Game)
	if err != nil {
		return found, err
	}
	course, err := lesson.For(rules)
	if err == nil {
		found.Puzzle, err = course.Find(request.Lesson)
	}
	if err == nil {
		found.shelf, err = c.withProgress(course.Collection)
	}
	return found, err
}

func (c *call) lessonOf(from shelf, taught *puzzle.Lesson) *Lesson {
	if taught == nil {
		return nil
	}
	return &Lesson{c.language.Tell(taught.Title), c.language.Tell(taught.About), taught.Number, len(from.Puzzles)}
}
