package service

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// Attempt names a puzzle, by its id or by a position and a goal, and says how
// far its solver has come. The server keeps nothing between requests.
type Attempt struct {
	Game     string `json:"game"`
	ID       string `json:"id,omitempty"`
	Position string `json:"position,omitempty"`
	Goal     string `json:"goal,omitempty"`
	// Lesson is the name or the number of one in the game's course. It takes the place of all but the game.
	Lesson string `json:"lesson,omitempty"`
	// Mistake is the id of a puzzle from the visitor's reviewed games. It takes the place of all but the game and the moves.
	Mistake string `json:"mistake,omitempty"`
	// Moves are those of every right answer's line so far.
	Moves []game.Move `json:"moves,omitempty"`
}

// AnswerRequest tries a move, in any notation. An illegal one is refused, which is not a wrong answer.
type AnswerRequest struct {
	Attempt
	Move string `json:"move"`
}

// PuzzleHintRequest asks for a hint.
type PuzzleHintRequest struct {
	Attempt
	// Step counts from 1. Each tells more.
	Step int `json:"step"`
}

// solving is an attempt at a puzzle. One's own puzzle has an empty shelf.
type solving struct {
	puzzle.Attempt
	shelf shelf
	// source is nil unless it was made of the visitor's mistake.
	source *MistakeSource
}

// Puzzle is a board and a task. It holds no answer.
type Puzzle struct {
	ListedPuzzle
	Game  string     `json:"game"`
	Title string     `json:"title"`
	Task  string     `json:"task"`
	Board view.Board `json:"board"`
	// Next is another unsolved puzzle of the collection, or the next lesson, if there is one.
	Next   string  `json:"next,omitempty"`
	Lesson *Lesson `json:"lesson,omitempty"`
	// Source comes with a puzzle that was made of the visitor's mistake.
	Source *MistakeSource `json:"source,omitempty"`
}

// PuzzleMove is a move of a puzzle's line, a sentence about it, and the board after it.
type PuzzleMove struct {
	Move  game.Move  `json:"move"`
	Seat  game.Seat  `json:"seat"`
	Text  string     `json:"text"`
	Board view.Board `json:"board"`
}

// Solution is the rest of a puzzle's line.
type Solution struct {
	Text string       `json:"text"`
	Line []PuzzleMove `json:"line"`
}

// PuzzleVerdict tells whether an answer was right.
type PuzzleVerdict struct {
	Right  bool   `json:"right"`
	Solved bool   `json:"solved"`
	Text   string `json:"text"`
	// Line is the answer, and then the computer's reply or the refutation.
	Line []PuzzleMove `json:"line"`
	// Task is what is left to do.
	Task string `json:"task,omitempty"`
}

// PuzzleHint is one step of a hint.
type PuzzleHint struct {
	Text string `json:"text"`
	// Cells are those that the text speaks of.
	Cells []int `json:"cells"`
	// Move is given at the last step.
	Move  game.Move `json:"move,omitempty"`
	Steps int       `json:"steps"`
}

// resume rebuilds the attempt that a request names.
func (c *call) resume(request Attempt) (found solving, err error) {
	switch {
	case request.Mistake != "":
		found, err = c.findMistake(request)
	case request.Lesson != "":
		found, err = c.findLesson(request)
	case request.ID == "":
		found.Puzzle, err = c.makePuzzle(request)
	case request.Position != "" || request.Goal != "":
		err = words.Refusal("api.invalid.puzzle")
	default:
		if found.shelf, err = c.shelfOf(request.Game); err == nil {
			found.Puzzle, err = found.shelf.Find(request.ID)
		}
	}
	if err == nil {
		found.Attempt, err = found.Puzzle.Resume(request.Moves)
	}
	return found, err
}

func (c *call) makePuzzle(request Attempt) (made puzzle.Puzzle, err error) {
	rules, err := catalog.Load(request.Game)
	if err != nil {
		return made, err
	}
	if request.Position == "" || request.Goal == "" {
		return made, words.Refusal("api.invalid.puzzle")
	}
	position, err := rules.ParsePosition(request.Position)
	if err != nil {
		return made, err
	}
	goal, err := puzzle.ParseGoal(request.Goal)
	if err != nil {
		return made, err
	}
	err = c.check(puzzle.Puzzle{Position: position}.Begin(), func(ctx context.Context, checker *puzzle.Checker) (err error) {
		made, err = checker.Make(ctx, position, goal)
		return err
	})
	return made, err
}

// check is [call.search] for a checker of puzzles, which brings its own engine.
func (c *call) check(attempt puzzle.Attempt, work func(context.Context, *puzzle.Checker) error) error {
	return c.search(attempt.Positions, Short, nil, func(ctx context.Context, _ engine.Engine) error {
		checker, err := attempt.Puzzle.Checker()
		if err != nil {
			return err
		}
		return work(ctx, checker)
	})
}

// checkAttempt runs work on the attempt that a request names.
func (c *call) checkAttempt(request Attempt, work func(context.Context, *puzzle.Checker, solving) error) error {
	attempt, err := c.resume(request)
	if err != nil {
		return err
	}
	return c.check(attempt.Attempt, func(ctx context.Context, checker *puzzle.Checker) error { return work(ctx, checker, attempt) })
}

func (c *call) posePuzzle(request Attempt) (Puzzle, error) {
	attempt, err := c.resume(request)
	if err != nil {
		return Puzzle{}, err
	}
	rules := attempt.Position().Rules()
	return Puzzle{
		ListedPuzzle: c.listed(attempt.shelf, attempt.Puzzle), Next: attempt.shelf.nextID(attempt.Puzzle.ID), Lesson: c.lessonOf(attempt.shelf, attempt.Puzzle.Lesson),
		Game: rules.Spec(), Title: c.language.Tell(view.GameName(rules)), Task: c.language.Tell(attempt.Task()), Board: attempt.Board(), Source: attempt.source,
	}, nil
}

func (c *call) answerPuzzle(request AnswerRequest) (answer PuzzleVerdict, err error) {
	err = c.checkAttempt(request.Attempt, func(ctx context.Context, checker *puzzle.Checker, attempt solving) error {
		move, err := view.ParseTyped(attempt.Position().Rules(), request.Move)
		if err != nil {
			return err
		}
		verdict, err := checker.Answer(ctx, attempt.Attempt, move)
		if err == nil && verdict.Solved && attempt.Puzzle.ID != "" {
			err = attempt.shelf.keep(attempt.Puzzle.ID)
		}
		if err != nil {
			return err
		}
		answer = PuzzleVerdict{Right: verdict.Right, Solved: verdict.Solved, Text: c.language.Tell(verdict.Sentence), Line: c.movesOf(verdict.Line)}
		if !verdict.Solved {
			answer.Task = c.language.Tell(verdict.Next.Task())
		}
		return nil
	})
	return answer, err
}

func (c *call) hintPuzzle(request PuzzleHintRequest) (answer PuzzleHint, err error) {
	if err := requireRange("step", request.Step, 1, puzzle.HintSteps); err != nil {
		return answer, err
	}
	err = c.checkAttempt(request.Attempt, func(ctx context.Context, checker *puzzle.Checker, attempt solving) error {
		hint, err := checker.Hint(ctx, attempt.Attempt, request.Step)
		if err != nil {
			return err
		}
		answer = PuzzleHint{c.language.Tell(hint.Sentence), hint.Cells, hint.Move, puzzle.HintSteps}
		return nil
	})
	return answer, err
}

func (c *call) solvePuzzle(request Attempt) (answer Solution, err error) {
	err = c.checkAttempt(request, func(ctx context.Context, checker *puzzle.Checker, attempt solving) error {
		line, err := checker.Solution(ctx, attempt.Attempt)
		if err != nil {
			return err
		}
		answer = Solution{c.language.Tell(attempt.Puzzle.Reveal(line)), c.movesOf(line)}
		return nil
	})
	return answer, err
}

func (c *call) puzzleTree(request Attempt) (answer Game, err error) {
	err = c.checkAttempt(request, func(ctx context.Context, checker *puzzle.Checker, attempt solving) error {
		rec, err := checker.Tree(ctx, attempt.Puzzle, c.language)
		if err == nil {
			answer, err = c.gameOf(archive.Game{Record: rec})
		}
		return err
	})
	return answer, err
}

func (c *call) movesOf(line puzzle.Line) []PuzzleMove {
	moves := make([]PuzzleMove, len(line.Moves))
	for index, move := range line.Moves {
		moves[index] = PuzzleMove{move, line.Positions[index].Turn(), c.language.Tell(line.Told(index)), line.BoardAt(index + 1)}
	}
	return moves
}
