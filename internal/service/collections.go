package service

import (
	"cmp"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// shelf is a collection of puzzles, with the ids of those that the visitor has solved.
type shelf struct {
	puzzle.Collection
	solved map[string]bool
	// keep stores that one is solved.
	keep func(id string) error
}

// Collection is the puzzles of one game, with the visitor's progress.
type Collection struct {
	Game     string `json:"game"`
	Title    string `json:"title"`
	Total    int    `json:"total"`
	Solved   int    `json:"solved"`
	Progress string `json:"progress"`
	// Next is the easiest unsolved puzzle, if there is one.
	Next       string       `json:"next,omitempty"`
	Daily      ListedPuzzle `json:"daily"`
	DailyBoard view.Board   `json:"daily_board"`
	DailyTask  string       `json:"daily_task"`
}

// WholeCollection is a collection with its puzzles.
type WholeCollection struct {
	Collection
	// Puzzles run from easy to hard.
	Puzzles []ListedPuzzle `json:"puzzles"`
}

// Collections is every game's collection.
type Collections struct {
	Collections []Collection `json:"collections"`
}

// ListedPuzzle is what a list shows of a puzzle. A lesson has no goal and no stars.
type ListedPuzzle struct {
	// ID is empty for a puzzle that is in no collection.
	ID string `json:"id"`
	Goal
	// Stars is the difficulty, from 1 to 5.
	Stars int `json:"stars"`
	// Solved tells that this visitor has solved it before.
	Solved bool `json:"solved"`
}

// GoalsRequest names the game whose goals are asked for.
type GoalsRequest struct {
	Game string `json:"game"`
}

// Goals are those that a puzzle of a game can have.
type Goals struct {
	Goals []Goal `json:"goals"`
}

// Goal is what a puzzle asks for.
type Goal struct {
	// Goal is in written form, such as "win-in-2".
	Goal string `json:"goal"`
	Name string `json:"goal_name"`
}

func (c *call) shelfOf(spec string) (shelf, error) {
	rules, err := catalog.Load(spec)
	if err != nil {
		return shelf{}, err
	}
	collection, err := puzzle.For(rules)
	if err != nil {
		return shelf{}, err
	}
	return c.withProgress(collection)
}

func (c *call) withProgress(collection puzzle.Collection) (shelf, error) {
	solved, err := c.Library.SolvedPuzzles(c.ctx, c.owner(), collection.Name)
	keep := func(id string) error { return c.Library.SaveSolvedPuzzles(c.ctx, c.owner(), collection.Name, id) }
	return shelf{collection, solved, keep}, err
}

// nextID is the id of the first unsolved puzzle after this one, or "" if no other is left.
func (s shelf) nextID(after string) string {
	if next, found := s.Next(s.solved, after); found && next.ID != after {
		return next.ID
	}
	return ""
}

func (c *call) goalOf(goal puzzle.Goal) Goal {
	return Goal{goal.String(), c.language.Tell(goal.Name())}
}

func (c *call) listed(from shelf, one puzzle.Puzzle) ListedPuzzle {
	if one.Lesson != nil {
		return ListedPuzzle{ID: one.ID, Solved: from.solved[one.ID]}
	}
	return ListedPuzzle{one.ID, c.goalOf(one.Goal), one.Stars(), from.solved[one.ID]}
}

func (c *call) summarize(from shelf, zone *time.Location) Collection {
	daily := from.Daily(c.Time.Now().In(zone))
	return Collection{
		Game: from.Name, Title: c.language.Tell(view.GameName(from.Rules)),
		Total: len(from.Puzzles), Solved: len(from.solved), Progress: c.language.Tell(from.Progress(from.solved)), Next: from.nextID(""),
		Daily: c.listed(from, daily), DailyBoard: view.Of(daily.Position), DailyTask: c.language.Tell(daily.Task()),
	}
}

func (c *call) listCollections(request ZoneRequest) (Collections, error) {
	zone, err := record.Zone(request.Zone)
	if err != nil {
		return Collections{}, err
	}
	var collections []Collection
	for _, name := range puzzle.Games() {
		from, err := c.shelfOf(name)
		if err != nil {
			return Collections{}, err
		}
		collections = append(collections, c.summarize(from, zone))
	}
	return Collections{collections}, nil
}

func (c *call) showCollection(request ZoneRequest) (WholeCollection, error) {
	from, shelfErr := c.shelfOf(c.PathValue("game"))
	zone, zoneErr := record.Zone(request.Zone)
	if err := cmp.Or(shelfErr, zoneErr); err != nil {
		return WholeCollection{}, err
	}
	answer := WholeCollection{Collection: c.summarize(from, zone)}
	for _, one := range from.Puzzles {
		answer.Puzzles = append(answer.Puzzles, c.listed(from, one))
	}
	return answer, nil
}

func (c *call) listGoals(request GoalsRequest) (Goals, error) {
	rules, err := catalog.Load(request.Game)
	if err != nil {
		return Goals{}, err
	}
	goals := []Goal{}
	for _, kind := range puzzle.Kinds(rules) {
		if kind != engine.WinIn && kind != engine.Survive {
			goals = append(goals, c.goalOf(puzzle.Goal{Kind: kind}))
			continue
		}
		for moves := range puzzle.MaxMoves(rules) {
			goals = append(goals, c.goalOf(puzzle.Goal{Kind: kind, Moves: moves + 1}))
		}
	}
	return Goals{goals}, nil
}
