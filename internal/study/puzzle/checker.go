package puzzle

import (
	"context"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Checker makes puzzles and checks answers, for one game. It is cheap to build,
// and serves one call at a time. If a context ends, the error is the context's.
type Checker struct {
	engine engine.Engine
	// nodes counts the work of all its proofs.
	nodes int64
}

// checkerMemory is ample for a puzzle, and little enough to take for each request to a server.
const checkerMemory = 4 << 20

// Checker gives one for the puzzle's game. A lesson with a check of its own needs no solver, so it suits any game.
func (p Puzzle) Checker() (*Checker, error) {
	if p.Lesson != nil && p.Lesson.Check != nil {
		return &Checker{}, nil
	}
	return NewChecker(p.Position.Rules())
}

// NewChecker refuses a game that has no puzzles.
func NewChecker(rules game.Rules) (*Checker, error) {
	switch {
	case rules.Seats() != 2:
		return nil, words.Refusal("puzzle.refused.seats", "Game", view.GameName(rules))
	case len(Kinds(rules)) == 0:
		return nil, words.Refusal("puzzle.refused.none", "Game", view.GameName(rules))
	}
	return &Checker{engine: engines.New(rules, engine.Config{Memory: checkerMemory})}, nil
}

// Make proves a puzzle, or says why the position and the goal are none.
func (c *Checker) Make(ctx context.Context, position game.Position, goal Goal) (Puzzle, error) {
	return c.makeUpTo(ctx, position, goal, everyAnswer)
}

// makeUpTo leaves a puzzle's answers incomplete once there are enough.
func (c *Checker) makeUpTo(ctx context.Context, position game.Position, goal Goal, enough int) (Puzzle, error) {
	if err := suitable(position, goal); err != nil {
		return Puzzle{}, err
	}
	began := c.nodes
	made := Puzzle{Position: position, Goal: goal}
	if goal.Kind == engine.KeepResult {
		solution, err := c.solve(ctx, position, false)
		if err != nil {
			return Puzzle{}, err
		}
		if made.Result = solution.Result; made.Result == engine.Loss {
			return Puzzle{}, words.Refusal("puzzle.refused.no-answer.best", sides(position)...)
		}
	}
	answers, err := c.answers(ctx, made.Begin(), enough)
	if err != nil {
		return Puzzle{}, err
	}
	if len(answers) == 0 {
		return Puzzle{}, words.Refusal("puzzle.refused.no-answer."+string(goal.Kind), sides(position, "Count", goal.Moves)...)
	}
	for _, answer := range answers {
		made.Answers = append(made.Answers, answer.move)
	}
	made.Difficulty = difficulty(made, quickest(answers), c.nodes-began)
	return made, nil
}

func suitable(position game.Position, goal Goal) error {
	if err := goal.Fit(position.Rules()); err != nil {
		return err
	}
	switch {
	case position.Outcome().Over:
		return words.Refusal("puzzle.refused.over")
	case notation.MustPass(position):
		return words.Refusal("puzzle.refused.pass", sides(position)...)
	case goal.Kind == engine.KeepResult && engine.Empties(position) > MaxEmpties:
		return words.Refusal("puzzle.refused.early", "Empties", engine.Empties(position), "Most", MaxEmpties)
	}
	return nil
}

// difficulty adds up how far one must look, how much the proof searched, and
// how rare the right moves are. Each doubling of the last two is worth a third
// of a move.
func difficulty(made Puzzle, quickest trial, nodes int64) int {
	const perMove, perDoubling = 6, 2
	moves := 1 + len(quickest.sequel)/2
	switch made.Goal.Kind {
	case engine.Survive:
		moves = made.Goal.Moves + 1
	case engine.KeepResult:
		moves = engine.Empties(made.Position) / 2
	}
	rarity := float64(len(made.Position.Legal())) / float64(len(made.Answers))
	return perMove*moves + int(math.Round(perDoubling*math.Log2(float64(1+nodes)*rarity)))
}
