package puzzle

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
)

// trial is a move, and whether it keeps the goal within reach.
type trial struct {
	move  game.Move
	after game.Position
	right bool
	// sequel is the forced win that follows the move, if the proof is of one.
	sequel []game.Move
	// score is the mover's final lead in discs, in Reversi.
	score int
	// mistake is what a lesson's own check found.
	mistake *family.Mistake
}

// try is the one definition of a right move.
func (c *Checker) try(ctx context.Context, attempt Attempt, move game.Move) (trial, error) {
	position, goal := attempt.Position(), attempt.Goal()
	after, err := position.Play(move)
	if err != nil {
		return trial{}, err
	}
	tried := trial{move: move, after: after}
	var proof engine.Proof
	switch outcome, lesson := after.Outcome(), attempt.Puzzle.Lesson; {
	case lesson != nil && lesson.Check != nil:
		tried.mistake = lesson.Check(position, after, move)
		tried.right = tried.mistake == nil
	case goal.Kind == engine.KeepResult:
		tried.score, err = c.score(ctx, after, position.Turn())
		tried.right = tried.score > 0 || (tried.score == 0 && attempt.Puzzle.Result == engine.Draw)
	case outcome.Over:
		tried.right = outcome.Winner == position.Turn() || (goal.Kind == engine.Survive && outcome.Winner == game.NoSeat)
	case goal.Kind == engine.Survive:
		proof, err = c.win(ctx, after, Goal{engine.WinIn, goal.Moves})
		tried.right = !proof.Found
	default:
		proof, err = c.loss(ctx, after, goal.after(1))
		tried.right = proof.Found
	}
	tried.sequel = proof.Line
	return tried, err
}

// everyAnswer is a number of answers that is never enough.
const everyAnswer = math.MaxInt

// answers are the right moves at an attempt's present step. It stops when it has enough.
func (c *Checker) answers(ctx context.Context, attempt Attempt, enough int) (right []trial, err error) {
	for _, move := range attempt.Position().Legal() {
		if len(right) == enough {
			break
		}
		tried, err := c.try(ctx, attempt, move)
		if err != nil {
			return nil, err
		}
		if tried.right {
			right = append(right, tried)
		}
	}
	return right, nil
}

// quickest is the answer that wins soonest, or by the most discs.
func quickest(answers []trial) trial {
	return slices.MinFunc(answers, func(a, b trial) int {
		return cmp.Or(cmp.Compare(len(a.sequel), len(b.sequel)), cmp.Compare(b.score, a.score))
	})
}

// win proves whether the side to move reaches a goal of winning.
func (c *Checker) win(ctx context.Context, position game.Position, goal Goal) (engine.Proof, error) {
	if goal.Kind == engine.WinByFours {
		return c.count(c.engine.(engine.FoursProver).WinByFours(ctx, position))
	}
	return c.count(c.engine.(engine.Prover).ForcedWin(ctx, position, goal.Moves))
}

// loss proves whether the opponent of the side to move reaches a goal of winning.
func (c *Checker) loss(ctx context.Context, position game.Position, goal Goal) (engine.Proof, error) {
	if goal.Kind == engine.WinByFours {
		return c.count(c.engine.(engine.FoursProver).LossByFours(ctx, position))
	}
	return c.count(c.engine.(engine.Prover).ForcedLoss(ctx, position, goal.Moves))
}

// threat proves whether the side that has just moved would win within so many
// moves if it could move again.
func (c *Checker) threat(ctx context.Context, position game.Position, moves int) (engine.Proof, error) {
	again, err := notation.WithTurn(position, position.Turn().Next(2))
	if err != nil || again.Outcome().Over {
		return engine.Proof{}, err
	}
	return c.win(ctx, again, Goal{engine.WinIn, moves})
}

func (c *Checker) count(proof engine.Proof, err error) (engine.Proof, error) {
	c.nodes += proof.Nodes
	return proof, err
}

// solve solves a Reversi ending.
func (c *Checker) solve(ctx context.Context, position game.Position, all bool) (engine.Solution, error) {
	solution, err := c.engine.Solve(ctx, position, engine.SolveOptions{All: all})
	c.nodes += solution.Nodes
	if err == nil && solution.Score == nil {
		err = cmp.Or(ctx.Err(), words.Failure("puzzle.refused.unproved"))
	}
	return solution, err
}

// score is a seat's final lead in discs with perfect play.
func (c *Checker) score(ctx context.Context, position game.Position, seat game.Seat) (int, error) {
	solution, err := c.solve(ctx, position, false)
	if err != nil {
		return 0, err
	}
	if position.Turn() != seat {
		return -*solution.Score, nil
	}
	return *solution.Score, nil
}
