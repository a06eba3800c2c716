package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// HintSteps is the number of hints for each move: an idea, a part of the board, and the move.
const HintSteps = 3

// Hint is one step of help.
type Hint struct {
	Sentence words.Message
	// Cells are the ones that the sentence speaks of, if any.
	Cells []int
	// Move is set at the last step.
	Move game.Move
}

// Hint helps with the attempt's next move. Steps count from 1, and any beyond
// [HintSteps] repeats the last.
func (c *Checker) Hint(ctx context.Context, attempt Attempt, step int) (Hint, error) {
	answers, err := c.openAnswers(ctx, attempt)
	if err != nil {
		return Hint{}, err
	}
	position, move := attempt.Position(), quickest(answers).move
	switch cell := view.StepOf(position, move).Cell; {
	case step >= HintSteps:
		return Hint{words.New("puzzle.hint.move", "Move", view.MoveName(move)), []int{cell}, move}, nil
	case step > 1:
		return region(position.Rules().Board(), cell), nil
	}
	sentence, err := c.idea(ctx, attempt, answers)
	return Hint{Sentence: sentence, Cells: []int{}}, err
}

// Solution plays the rest of an attempt for the solver.
func (c *Checker) Solution(ctx context.Context, attempt Attempt) (Line, error) {
	answers, err := c.openAnswers(ctx, attempt)
	if err != nil {
		return Line{}, err
	}
	verdict, err := c.playOut(ctx, attempt, quickest(answers))
	if err != nil {
		return Line{}, err
	}
	made := len(attempt.Moves)
	return Line{verdict.Next.Moves[made:], verdict.Next.Positions[made:]}, nil
}

// playOut goes on after a right answer with the quickest ones, and gives the last verdict.
func (c *Checker) playOut(ctx context.Context, attempt Attempt, answer trial) (Verdict, error) {
	verdict, err := c.accept(ctx, attempt, answer)
	if err != nil || verdict.Solved {
		return verdict, err
	}
	answers, err := c.openAnswers(ctx, verdict.Next)
	if err != nil {
		return Verdict{}, err
	}
	return c.playOut(ctx, verdict.Next, quickest(answers))
}

// openAnswers gives at least one answer. Only an attempt that was resumed from
// wrong moves has none.
func (c *Checker) openAnswers(ctx context.Context, attempt Attempt) ([]trial, error) {
	if err := attempt.open(); err != nil {
		return nil, err
	}
	answers, err := c.answers(ctx, attempt, everyAnswer)
	if err == nil && len(answers) == 0 {
		err = words.Refusal("puzzle.refused.strayed")
	}
	return answers, err
}

// idea says what to look for, without naming a cell of the answer.
func (c *Checker) idea(ctx context.Context, attempt Attempt, answers []trial) (words.Message, error) {
	position, goal, best := attempt.Position(), attempt.Goal(), quickest(answers)
	say := func(id string, count int) words.Message {
		return words.New(id, sides(position, "Count", count, "Legal", len(position.Legal()))...)
	}
	switch {
	case attempt.Puzzle.Lesson != nil:
		return attempt.Puzzle.Lesson.Hint, nil
	case goal.Kind == engine.KeepResult:
		return say("puzzle.hint.flips", len(view.StepOf(position, best.move).Flips)), nil
	case goal.Kind == engine.Survive:
		threat, err := c.threat(ctx, position, goal.Moves)
		if !threat.Found {
			return say("puzzle.hint.no-threat", len(answers)), err
		}
		return say("puzzle.hint.threat", movesOf(threat)), err
	case len(best.sequel) == 0 && len(view.StepOf(position, best.move).Lane) > 1:
		return say("puzzle.hint.push", 0), nil
	case len(best.sequel) == 0:
		return say("puzzle.hint.line", 0), nil
	case goal.Kind == engine.WinByFours:
		return say("puzzle.hint.fours", len(best.sequel)/2), nil
	}
	threat, err := c.threat(ctx, best.after, 1)
	if threat.Found {
		return say("puzzle.hint.forcing", 0), err
	}
	return say("puzzle.hint.quiet", 0), err
}

// region names a cell's row, or its layer where the board has several.
func region(board game.Board, cell int) Hint {
	size := board.Columns
	hint := Hint{Sentence: words.New("puzzle.hint.row", "Row", cell/size+1)}
	if board.Layers > 1 {
		size *= board.Rows
		hint.Sentence = words.New("puzzle.hint.layer", "Layer", cell/size)
	}
	for offset := range size {
		hint.Cells = append(hint.Cells, cell-cell%size+offset)
	}
	return hint
}
