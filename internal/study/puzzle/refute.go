package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// refutation is what follows a wrong move, and the id of the sentence for it.
type refutation struct {
	id    string
	moves []game.Move
	// count is the number of moves that the sentence speaks of.
	count int
}

const tooSlow = "puzzle.wrong.too-slow"

func (c *Checker) refute(ctx context.Context, attempt Attempt, tried trial) (Verdict, error) {
	found, err := c.refutation(ctx, attempt.Goal(), tried)
	if err != nil {
		return Verdict{}, err
	}
	if lesson := attempt.Puzzle.Lesson; lesson != nil && found.id == tooSlow {
		found.id = lesson.TooSlow.ID
	}
	line, err := lineFrom(attempt.Position()).play(append([]game.Move{tried.move}, found.moves...)...)
	if err != nil {
		return Verdict{}, err
	}
	args := sides(attempt.Position(), "Move", view.MoveName(tried.move), "Count", found.count, "Result", result(line.Position()))
	if len(found.moves) > 0 {
		args = append(args, "Reply", view.MoveName(found.moves[0]))
	}
	return Verdict{Line: line, Sentence: words.New(found.id, args...), Next: attempt}, nil
}

func (c *Checker) refutation(ctx context.Context, goal Goal, tried trial) (refutation, error) {
	switch {
	case tried.mistake != nil:
		found := refutation{id: tried.mistake.ID, count: tried.mistake.Count}
		if tried.mistake.Reply != "" {
			found.moves = []game.Move{tried.mistake.Reply}
		}
		return found, nil
	case tried.after.Outcome().Over:
		return refutation{id: "puzzle.wrong.over"}, nil
	case goal.Kind == engine.KeepResult:
		line, err := c.playPerfectly(ctx, tried.after, func(game.Position) bool { return false })
		if notation.MustPass(tried.after) {
			return refutation{id: "puzzle.wrong.ending-pass", moves: line.Moves}, err
		}
		return refutation{id: "puzzle.wrong.ending", moves: line.Moves}, err
	case goal.Kind == engine.Survive:
		return defeat(tried.sequel), nil
	}
	// A missed win is best refuted by a loss, if one is near enough to see.
	const nearLoss = 2
	switch proof, err := c.win(ctx, tried.after, Goal{engine.WinIn, nearLoss}); {
	case err != nil:
		return refutation{}, err
	case proof.Found:
		return defeat(proof.Line), nil
	}
	return c.escape(ctx, goal.after(1), tried.after)
}

// defeat is the refutation by the opponent's forced win.
func defeat(line []game.Move) refutation {
	switch len(line) {
	case 1:
		return refutation{id: "puzzle.wrong.at-once", moves: line}
	case 2:
		return refutation{id: "puzzle.wrong.must-push", moves: line}
	}
	return refutation{id: "puzzle.wrong.loses", moves: line, count: (len(line) + 1) / 2}
}

// escape is the refutation by a reply that puts what is left of the goal out of reach.
func (c *Checker) escape(ctx context.Context, left Goal, position game.Position) (refutation, error) {
	found := refutation{id: tooSlow, count: left.Moves}
	if left.Kind == engine.WinByFours {
		four, err := c.threat(ctx, position, 1)
		if err != nil {
			return refutation{}, err
		}
		if found.id = "puzzle.wrong.fours-end"; !four.Found {
			// Any reply will do, as it does when no move is left.
			found.id, left = "puzzle.wrong.no-four", Goal{Kind: engine.WinIn}
		}
	} else if left.Moves == 0 {
		found.id = "puzzle.wrong.no-line"
	}
	reply, err := c.defence(ctx, left, position)
	found.moves = []game.Move{reply}
	return found, err
}

// defence is a move that denies the opponent a goal. It tries the engine's own
// choice first, since that looks like a defence to a person too.
func (c *Checker) defence(ctx context.Context, goal Goal, position game.Position) (game.Move, error) {
	glance, err := c.engine.Analyze(ctx, position, engine.Limits{Depth: 4, Nodes: 2000}, nil)
	if err != nil {
		return "", err
	}
	for _, move := range append([]game.Move{glance.Best()}, position.Legal()...) {
		after, err := position.Play(move)
		if err != nil {
			return "", err
		}
		loses := after.Outcome().Winner == position.Turn().Next(2)
		if !after.Outcome().Over {
			proof, err := c.win(ctx, after, goal)
			if err != nil {
				return "", err
			}
			loses = proof.Found
		}
		if !loses {
			return move, nil
		}
	}
	return "", words.Failure("puzzle.refused.unproved")
}
