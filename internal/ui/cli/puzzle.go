package cli

import (
	"cmp"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

type puzzleCommand struct {
	Game     string `arg:"" optional:"" help:"help.argument.game"`
	ID       string `arg:"" optional:"" help:"puzzle.flag.id"`
	Position string `placeholder:"TEXT" help:"puzzle.flag.position"`
	Goal     string `placeholder:"GOAL" help:"puzzle.flag.goal"`
	File     string `placeholder:"FILE" help:"puzzle.flag.file"`
	Mistakes bool   `help:"puzzle.flag.mistakes"`
	Daily    bool   `help:"puzzle.flag.daily"`
	List     bool   `help:"puzzle.flag.list"`
	Generate *int   `placeholder:"N" help:"puzzle.flag.generate"`
	readingFlags
}

func (c puzzleCommand) Run(a *app) error {
	if err := c.check(); err != nil {
		return err
	}
	if c.Game == "" && !c.List && c.Generate == nil && c.File == "" && !c.Mistakes {
		return unlessLeft(c.askGame(a))
	}
	rules, err := loadGame(c.Game)
	switch {
	case err != nil:
		return err
	case c.Generate != nil:
		return c.generate(a, rules)
	case c.File != "":
		return c.fromFile(a, rules)
	case c.Mistakes:
		return c.fromMistakes(a, rules)
	case c.List:
		return c.list(a, rules)
	}
	return unlessLeft(c.solve(a, rules))
}

// check refuses flags that do not go together.
func (c puzzleCommand) check() error {
	if c.File == "" && (c.Position == "") != (c.Goal == "") {
		return words.Refusal("puzzle.usage.pair")
	}
	if c.File == "-" && !c.List {
		return words.Refusal("puzzle.usage.standard-input")
	}
	var sources []string
	for _, source := range []struct {
		name  string
		given bool
	}{
		{"ID", c.ID != "" && c.File == ""}, {"--position", c.Position != ""}, {"--file", c.File != ""},
		{"--mistakes", c.Mistakes}, {"--daily", c.Daily}, {"--generate", c.Generate != nil},
	} {
		if source.given {
			sources = append(sources, source.name)
		}
	}
	if len(sources) > 1 {
		return words.Refusal("puzzle.usage.one-source", "First", sources[0], "Second", sources[1])
	}
	return nil
}

func (c puzzleCommand) askGame(a *app) error {
	if a.fullScreen() {
		return a.showScreen(tui.PuzzleMenu(c.sets(a)), recordFile{})
	}
	rules, err := a.console().AskGame(a.ctx)
	if err != nil {
		return err
	}
	return c.solve(a, rules)
}

func (c puzzleCommand) solve(a *app, rules game.Rules) error {
	set, err := c.set(a, rules)
	if err != nil {
		return err
	}
	return a.showPuzzles(set)
}

// set is the puzzle of --position, or else the game's collection with the person's progress.
func (c puzzleCommand) set(a *app, rules game.Rules) (puzzle.Set, error) {
	if c.Position != "" {
		own, err := c.own(a, rules)
		return puzzle.Set{Puzzles: []puzzle.Puzzle{own}}, err
	}
	collection, first, err := c.shipped(rules)
	if err != nil {
		return puzzle.Set{}, err
	}
	set := a.withProgress(collection)
	set.First, set.Now = first.ID, time.Now
	return set, nil
}

// withProgress is a collection with what the person has solved, which it adds to.
func (a *app) withProgress(collection puzzle.Collection) puzzle.Set {
	return puzzle.Set{
		Puzzles: collection.Puzzles, Solved: a.solvedPuzzles(collection),
		Keep: func(id string) error {
			db, err := a.openStore()
			if err != nil {
				return err
			}
			return db.SaveSolvedPuzzles(a.ctx, store.OwnSolver, collection.Name, id)
		},
	}
}

// own proves the puzzle of --position and --goal.
func (c puzzleCommand) own(a *app, rules game.Rules) (puzzle.Puzzle, error) {
	checker, err := puzzle.NewChecker(rules)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	given, err := positionFlags{Position: c.Position}.read(a, rules)
	goal, goalErr := puzzle.ParseGoal(c.Goal)
	if err = cmp.Or(err, goalErr); err != nil {
		return puzzle.Puzzle{}, err
	}
	defer a.startProgress(words.New("puzzle.proving")).stop()
	return checker.Make(a.ctx, given.Position(), goal)
}

// shipped gives the game's collection, and the puzzle of ID or --daily if either is given.
func (c puzzleCommand) shipped(rules game.Rules) (collection puzzle.Collection, named puzzle.Puzzle, err error) {
	switch collection, err = puzzle.For(rules); {
	case err != nil:
	case c.Daily:
		named = collection.Daily(time.Now())
	case c.ID != "":
		named, err = collection.Find(c.ID)
	}
	return collection, named, err
}

// solvedPuzzles says so if the store fails, since puzzles can do without it.
func (a *app) solvedPuzzles(collection puzzle.Collection) (solved map[string]bool) {
	db, err := a.openStore()
	if err == nil {
		solved, err = db.SolvedPuzzles(a.ctx, store.OwnSolver, collection.Name)
	}
	if err != nil {
		a.note("puzzle.not-loaded", "Reason", err)
	}
	return solved
}

func puzzleActivity(run func() error) console.Activity {
	return console.Activity{Choice: console.Choice{Label: words.New("console.menu.puzzles"), Word: "puzzles"}, Run: run}
}

// menuPuzzles is the menu's entry, which asks for the game.
func (a *app) menuPuzzles() console.Activity {
	return puzzleActivity(func() error { return puzzleCommand{}.askGame(a) })
}

// gamePuzzles is set-up's entry, if the game has a collection.
func (a *app) gamePuzzles(rules game.Rules) []console.Activity {
	if !puzzle.Has(rules) {
		return nil
	}
	return []console.Activity{puzzleActivity(func() error { return puzzleCommand{}.solve(a, rules) })}
}
