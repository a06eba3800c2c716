package web

import (
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// shelf is a collection of puzzles, with the ids of those that the visitor has solved.
type shelf struct {
	puzzle.Collection
	solved map[string]bool
}

type collectionAnswer struct {
	Game     string `json:"game"`
	Title    string `json:"title"`
	Total    int    `json:"total"`
	Solved   int    `json:"solved"`
	Progress string `json:"progress"`
	// Next is the easiest unsolved puzzle, if there is one.
	Next       string         `json:"next,omitempty"`
	Daily      listedPuzzle   `json:"daily"`
	DailyBoard view.Board     `json:"daily_board"`
	DailyTask  string         `json:"daily_task"`
	Puzzles    []listedPuzzle `json:"puzzles,omitempty"`
}

type listedPuzzle struct {
	ID string `json:"id"`
	namedGoal
	Stars  int  `json:"stars"`
	Solved bool `json:"solved"`
}

type namedGoal struct {
	Goal string `json:"goal"`
	Name string `json:"goal_name"`
}

// solver is whose progress a request reads and writes. The host's is that of the console too.
func (c *call) solver() string {
	if c.visitor.Host {
		return store.OwnSolver
	}
	return c.visitor.ID
}

func (s *Server) shelfOf(c *call, spec string) (shelf, error) {
	rules, err := catalog.Load(spec)
	if err != nil {
		return shelf{}, err
	}
	collection, err := puzzle.For(rules)
	if err != nil {
		return shelf{}, err
	}
	solved, err := s.Store.SolvedPuzzles(c.ctx, c.solver(), collection.Name)
	return shelf{collection, solved}, err
}

// nextID is the id of the first unsolved puzzle after this one, or "" if no other is left.
func (s shelf) nextID(after string) string {
	if next, found := s.Next(s.solved, after); found && next.ID != after {
		return next.ID
	}
	return ""
}

func (c *call) goalOf(goal puzzle.Goal) namedGoal {
	return namedGoal{goal.String(), c.language.Tell(goal.Name())}
}

func (c *call) listed(from shelf, one puzzle.Puzzle) listedPuzzle {
	return listedPuzzle{one.ID, c.goalOf(one.Goal), one.Stars(), from.solved[one.ID]}
}

func (s *Server) summarize(c *call, from shelf) collectionAnswer {
	daily := from.Daily(s.Time.Now())
	return collectionAnswer{
		Game: from.Name, Title: c.language.Tell(view.GameName(from.Rules)),
		Total: len(from.Puzzles), Solved: len(from.solved), Progress: c.language.Tell(from.Progress(from.solved)), Next: from.nextID(""),
		Daily: c.listed(from, daily), DailyBoard: view.Of(daily.Position), DailyTask: c.language.Tell(daily.Task()),
	}
}

func (s *Server) listCollections(c *call) error {
	var collections []collectionAnswer
	for _, name := range puzzle.Games() {
		from, err := s.shelfOf(c, name)
		if err != nil {
			return err
		}
		collections = append(collections, s.summarize(c, from))
	}
	return c.reply(map[string]any{"collections": collections})
}

func (s *Server) showCollection(c *call) error {
	from, err := s.shelfOf(c, c.request.PathValue("game"))
	if err != nil {
		return err
	}
	answer := s.summarize(c, from)
	for _, one := range from.Puzzles {
		answer.Puzzles = append(answer.Puzzles, c.listed(from, one))
	}
	return c.reply(answer)
}

func (*Server) listGoals(c *call) error {
	rules, err := catalog.Load(c.query("game"))
	if err != nil {
		return err
	}
	goals := []namedGoal{}
	for _, kind := range puzzle.Kinds(rules) {
		if kind != puzzle.WinIn && kind != puzzle.Survive {
			goals = append(goals, c.goalOf(puzzle.Goal{Kind: kind}))
			continue
		}
		for moves := range puzzle.MaxMoves(rules) {
			goals = append(goals, c.goalOf(puzzle.Goal{Kind: kind, Moves: moves + 1}))
		}
	}
	return c.reply(map[string]any{"goals": goals})
}
