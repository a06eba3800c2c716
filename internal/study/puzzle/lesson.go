package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Lesson makes a puzzle one for beginners: it has sentences of its own, and one right move solves it.
type Lesson struct {
	// Number is its place in the course, from 1.
	Number int
	// Course is the course's title. About leads up to the Task, and Idea explains the right move.
	Course, Title, About, Task, Hint, Idea words.Message
	// TooSlow answers a move that lets the opponent escape, since a lesson's task counts no moves.
	TooSlow words.Message
	// Check, if not nil, judges moves in the place of the puzzle's goal.
	Check func(before, after game.Position, move game.Move) *family.Mistake
}

// demonstrate accepts a lesson's move, and plays on for both sides as far as shows its idea.
func (c *Checker) demonstrate(ctx context.Context, attempt Attempt, tried trial) (Verdict, error) {
	sequel := tried.sequel
	if attempt.Goal().Kind == engine.KeepResult {
		ending, err := c.playPerfectly(ctx, tried.after, func(game.Position) bool { return false })
		if err != nil {
			return Verdict{}, err
		}
		sequel = ending.Moves
	} else if notation.MustPass(tried.after) {
		sequel = []game.Move{game.Pass}
	}
	line, err := attempt.play(append([]game.Move{tried.move}, sequel...)...)
	return Verdict{Right: true, Solved: true, Line: line, Sentence: attempt.Puzzle.Lesson.Idea, Next: Attempt{attempt.Puzzle, line}}, err
}

// Reveal tells of a line that [Checker.Solution] gave.
func (p Puzzle) Reveal(line Line) words.Message {
	if p.Lesson != nil {
		return words.New("lesson.solution", "Move", view.MoveName(line.Moves[0]), "Idea", p.Lesson.Idea)
	}
	return words.New("puzzle.console.solution", "Moves", line.Names())
}

// Wrong is what is said before the refutation of a wrong answer.
func (p Puzzle) Wrong() words.Message {
	if p.Lesson != nil {
		return words.New("studio.lessons.wrong")
	}
	return words.New("puzzle.console.wrong")
}
