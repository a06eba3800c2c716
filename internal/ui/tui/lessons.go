package tui

import (
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/lesson"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// CourseMenu opens the choice among the courses of lessons.
func CourseMenu(s *shell) error {
	courses, err := lesson.Courses()
	if err != nil {
		return err
	}
	m := &menu{baseScreen: s.newBase(), heading: s.say("console.menu.lessons"), items: []item{{label: s.say("console.setup.game")}}}
	for _, course := range courses {
		open := func() { m.fetch(func() (Start, error) { return Puzzles(m.Progress(course.Collection)), nil }) }
		m.items = append(m.items, item{s.tell(course.Title), open, func(area paint.Area) {
			m.drawCaptioned(area, m.tell(course.Title), m.scene(view.Of(course.Puzzles[0].Position)), m.muted(m.tell(course.About)))
		}})
	}
	m.move(0)
	s.push(m)
	return nil
}
