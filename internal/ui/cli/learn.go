package cli

import (
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/study/lesson"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

type learnCommand struct {
	Game   string `arg:"" optional:"" help:"help.argument.game"`
	Lesson string `arg:"" optional:"" help:"lesson.command.lesson"`
}

func (c learnCommand) Run(a *app) error { return unlessLeft(c.learn(a)) }

func (c learnCommand) learn(a *app) error {
	if c.Game == "" && a.fullScreen() {
		return a.showScreen(tui.CourseMenu, recordFile{})
	}
	course, err := c.course(a)
	if err != nil {
		return err
	}
	var first puzzle.Puzzle
	if c.Lesson != "" {
		if first, err = course.Find(c.Lesson); err != nil {
			return err
		}
	}
	set := a.withProgress(course.Collection)
	set.First = first.ID
	return a.showPuzzles(set)
}

func (c learnCommand) course(a *app) (lesson.Course, error) {
	if c.Game == "" {
		return a.console().AskCourse(a.ctx)
	}
	rules, err := loadGame(c.Game)
	if err != nil {
		return lesson.Course{}, err
	}
	return lesson.For(rules)
}

func (a *app) menuLessons() console.Activity {
	return console.Activity{Choice: console.Choice{Label: words.New("console.menu.lessons"), Word: "learn"}, Run: func() error { return learnCommand{}.learn(a) }}
}
