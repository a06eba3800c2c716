// Package lesson turns the course that a family declares into a collection of
// puzzles, so that lessons share the puzzles' checker, screens and progress.
package lesson

import (
	"fmt"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// Course is one family's lessons. Their ids are their names.
type Course struct {
	puzzle.Collection
	// Game is the first of the family, though any of them names the course.
	Game         string
	Title, About words.Message
}

// Courses lists those of all the families that have one.
func Courses() (courses []Course, err error) {
	for _, name := range games.Names() {
		if facts := games.Named(name); len(facts.Course) > 0 && facts.Games[0].Name == name {
			course, err := build(facts.Family)
			if err != nil {
				return nil, err
			}
			courses = append(courses, course)
		}
	}
	return courses, nil
}

// For is the course of a game's family.
func For(rules game.Rules) (Course, error) {
	facts := games.Of(rules)
	if len(facts.Course) == 0 {
		return Course{}, words.Refusal("lesson.refused.none", "Game", view.GameName(rules))
	}
	return build(facts.Family)
}

func build(of family.Family) (Course, error) {
	prefix := "lesson." + of.ID + "."
	course := Course{Game: of.Games[0].Name, Title: words.New(prefix + "title"), About: words.New(prefix + "about")}
	for index, declared := range of.Course {
		posed, err := pose(declared)
		if err != nil {
			return Course{}, fmt.Errorf("%s%s: %w", prefix, declared.Name, err)
		}
		say := func(part string) words.Message { return words.New(prefix + declared.Name + "." + part) }
		posed.Lesson = &puzzle.Lesson{
			Number: index + 1, Check: declared.Check, Course: course.Title,
			Title: say("title"), About: say("about"), Task: say("task"), Hint: say("hint"), Idea: say("idea"), TooSlow: say("wrong"),
		}
		course.Puzzles = append(course.Puzzles, posed)
	}
	// No game's name has a slash, so this progress is apart from any puzzles'.
	course.Name, course.Rules = "lessons/"+of.ID, course.Puzzles[0].Position.Rules()
	return course, nil
}

func pose(declared family.Lesson) (puzzle.Puzzle, error) {
	rules, err := games.Load(declared.Game)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	posed := puzzle.Puzzle{ID: declared.Name, Position: rules.Start(nil), Result: engine.Win}
	if declared.Position != "" {
		posed.Position, err = rules.ParsePosition(declared.Position)
	}
	if err == nil {
		posed.Position, _, err = notation.PlayList(posed.Position, declared.Moves)
	}
	if err == nil && declared.Check == nil {
		posed.Goal, err = puzzle.ParseGoal(declared.Goal)
	}
	return posed, err
}
