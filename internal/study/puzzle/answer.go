package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Verdict is what an answer leads to.
type Verdict struct {
	// Right tells that the move keeps the goal within reach, and Solved that the line has also ended.
	Right, Solved bool
	// Line is what to show on the board. It begins with the answer, and goes
	// on with the computer's reply or, after a wrong answer, the refutation.
	Line Line
	// Sentence states only what is proved.
	Sentence words.Message
	// Next is the attempt to go on with: after a wrong answer, the same one.
	Next Attempt
}

// Answer checks a move in written form. An illegal one is an error, not a wrong answer.
func (c *Checker) Answer(ctx context.Context, attempt Attempt, move game.Move) (Verdict, error) {
	if err := attempt.open(); err != nil {
		return Verdict{}, err
	}
	tried, err := c.try(ctx, attempt, move)
	if err != nil {
		return Verdict{}, err
	}
	if !tried.right {
		return c.refute(ctx, attempt, tried)
	}
	return c.accept(ctx, attempt, tried)
}

func (c *Checker) accept(ctx context.Context, attempt Attempt, tried trial) (Verdict, error) {
	if attempt.Puzzle.Lesson != nil {
		return c.demonstrate(ctx, attempt, tried)
	}
	replies, err := c.replies(ctx, attempt, tried)
	if err != nil {
		return Verdict{}, err
	}
	moves := append([]game.Move{tried.move}, replies...)
	verdict := Verdict{Right: true, Next: attempt, Sentence: words.New("puzzle.right")}
	if verdict.Next.Line, err = attempt.play(moves...); err != nil {
		return Verdict{}, err
	}
	next, made := verdict.Next, len(attempt.Moves)
	verdict.Line = Line{next.Moves[made:], next.Positions[made:]}
	if end := next.Position(); end.Outcome().Over {
		verdict.Solved, verdict.Sentence = true, words.New("puzzle.solved.over", "Result", result(end))
	} else if len(replies) == 0 {
		verdict.Solved, verdict.Sentence = true, words.New("puzzle.solved.safe", sides(attempt.Position(), "Count", attempt.Goal().Moves)...)
	}
	return verdict, nil
}

// result tells how a finished game has ended.
func result(end game.Position) words.Message { return view.Status(record.Record{}, end) }

// replies are the plies between a right move and the solver's next one. There
// are none at the end of the line.
func (c *Checker) replies(ctx context.Context, attempt Attempt, tried trial) ([]game.Move, error) {
	switch goal := attempt.Goal(); {
	case tried.after.Outcome().Over:
		return nil, nil
	case goal.Kind == engine.Survive:
		return c.press(ctx, tried.after, goal.Moves-1)
	case goal.Kind == engine.KeepResult:
		line, err := c.playPerfectly(ctx, tried.after, func(position game.Position) bool {
			return position.Turn() == attempt.Position().Turn() && !notation.MustPass(position)
		})
		return line.Moves, err
	}
	return tried.sequel[:1], nil
}

// press finds the move that threatens the deepest win within so many more
// moves, or none if nothing threatens one.
func (c *Checker) press(ctx context.Context, position game.Position, moves int) (reply []game.Move, err error) {
	deepest := 0
	for _, move := range position.Legal() {
		if deepest >= 2*moves-1 {
			break
		}
		after, err := position.Play(move)
		if err != nil {
			return nil, err
		}
		if after.Outcome().Over {
			continue
		}
		threat, err := c.threat(ctx, after, moves)
		if err != nil {
			return nil, err
		}
		if len(threat.Line) > deepest {
			reply, deepest = []game.Move{move}, len(threat.Line)
		}
	}
	return reply, nil
}

// playPerfectly plays a Reversi ending for both sides, until it is over or far enough.
func (c *Checker) playPerfectly(ctx context.Context, from game.Position, farEnough func(game.Position) bool) (Line, error) {
	line := lineFrom(from)
	for !line.Position().Outcome().Over && !farEnough(line.Position()) {
		// The first of all the best moves does not depend on what the engine's table holds.
		solution, err := c.solve(ctx, line.Position(), true)
		if err == nil {
			line, err = line.play(solution.Best[0])
		}
		if err != nil {
			return Line{}, err
		}
	}
	return line, nil
}
