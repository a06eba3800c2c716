package cli

import (
	"cmp"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// maxGenerated is days of work, and keeps the generator's sums small.
const maxGenerated = 1_000_000

func (c puzzleCommand) generate(a *app, rules game.Rules) error {
	if err := requireRange("--generate", *c.Generate, 1, maxGenerated); err != nil {
		return err
	}
	// A game without a collection has no puzzles to steer clear of.
	known, _ := puzzle.For(rules)
	watch := a.startProgress(words.New("puzzle.generating"))
	made, err := puzzle.Generate(a.ctx, rules, known.Puzzles, *c.Generate, a.random(), func(found int) { watch.count(found, *c.Generate) })
	watch.stop()
	return cmp.Or(err, a.printPuzzles(made))
}

func (c puzzleCommand) list(a *app, rules game.Rules) error {
	if c.Position != "" {
		own, err := c.own(a, rules)
		if err != nil {
			return err
		}
		return a.printPuzzles([]puzzle.Puzzle{own})
	}
	switch collection, named, err := c.shipped(rules); {
	case err != nil:
		return err
	case named.ID != "":
		return a.printPuzzles([]puzzle.Puzzle{named})
	case a.JSON:
		return a.printPuzzles(collection.Puzzles)
	default:
		a.printCollection(collection)
		return nil
	}
}

// printPuzzles prints puzzles whole, answers included.
func (a *app) printPuzzles(puzzles []puzzle.Puzzle) error {
	if a.JSON {
		return printEachJSON(a, puzzles)
	}
	printTable(a, a.headings("puzzle", "id", "goal", "difficulty", "answers", "position"), puzzles, func(each puzzle.Puzzle) []string {
		return []string{cmp.Or(each.ID, "-"), each.Goal.String(), strconv.Itoa(each.Difficulty), notation.List(each.Answers), each.Position.String()}
	})
	return nil
}

// printCollection prints a list to choose from, which gives no answer away.
func (a *app) printCollection(collection puzzle.Collection) {
	solved := a.solvedPuzzles(collection)
	printTable(a, a.headings("puzzle", "id", "goal", "difficulty", "solved"), collection.Puzzles, func(each puzzle.Puzzle) []string {
		mark := ""
		if solved[each.ID] {
			mark = a.language.Say("puzzle.column.yes")
		}
		return []string{each.ID, each.Goal.String(), strconv.Itoa(each.Difficulty), mark}
	})
	a.tell(collection.Progress(solved))
}
