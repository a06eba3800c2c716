package web

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// attemptRequest names a puzzle, by its id or by a position and a goal, and
// says how far its solver has come. The server keeps nothing between requests.
type attemptRequest struct {
	Game     string      `json:"game"`
	ID       string      `json:"id"`
	Position string      `json:"position"`
	Goal     string      `json:"goal"`
	Moves    []game.Move `json:"moves"`
}

// solving is an attempt at a puzzle. One's own puzzle has an empty shelf.
type solving struct {
	puzzle.Attempt
	shelf shelf
}

type posedPuzzle struct {
	listedPuzzle
	Game  string     `json:"game"`
	Title string     `json:"title"`
	Task  string     `json:"task"`
	Board view.Board `json:"board"`
	// Next is another unsolved puzzle of the collection, if there is one.
	Next string `json:"next,omitempty"`
}

// frame is a move of a puzzle's line, and the board after it.
type frame struct {
	Move  game.Move  `json:"move"`
	Seat  game.Seat  `json:"seat"`
	Text  string     `json:"text"`
	Board view.Board `json:"board"`
}

type verdictAnswer struct {
	Right  bool    `json:"right"`
	Solved bool    `json:"solved"`
	Text   string  `json:"text"`
	Line   []frame `json:"line"`
	// Task is what is left to do.
	Task string `json:"task,omitempty"`
}

type puzzleHint struct {
	Text  string    `json:"text"`
	Cells []int     `json:"cells"`
	Move  game.Move `json:"move,omitempty"`
	Steps int       `json:"steps"`
}

// resume rebuilds the attempt that a request names.
func (s *Server) resume(c *call, request attemptRequest) (found solving, err error) {
	switch {
	case request.ID == "":
		found.Puzzle, err = s.makePuzzle(c, request)
	case request.Position != "" || request.Goal != "":
		err = words.Refusal("api.invalid.puzzle")
	default:
		if found.shelf, err = s.shelfOf(c, request.Game); err == nil {
			found.Puzzle, err = found.shelf.Find(request.ID)
		}
	}
	if err == nil {
		found.Attempt, err = found.Puzzle.Resume(request.Moves)
	}
	return found, err
}

func (s *Server) makePuzzle(c *call, request attemptRequest) (made puzzle.Puzzle, err error) {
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
	err = s.judge(c, []game.Position{position}, func(ctx context.Context, judge *puzzle.Judge) (err error) {
		made, err = judge.Make(ctx, position, goal)
		return err
	})
	return made, err
}

// judge is [Server.search] for a judge of puzzles, which brings its own engine.
func (s *Server) judge(c *call, positions []game.Position, work func(context.Context, *puzzle.Judge) error) error {
	return s.search(c, positions, func(ctx context.Context, _ engine.Engine) error {
		judge, err := puzzle.NewJudge(positions[0].Rules())
		if err != nil {
			return err
		}
		return work(ctx, judge)
	})
}

// judgeAttempt runs work on the attempt that a request names.
func (s *Server) judgeAttempt(c *call, request attemptRequest, work func(context.Context, *puzzle.Judge, solving) error) error {
	attempt, err := s.resume(c, request)
	if err != nil {
		return err
	}
	return s.judge(c, attempt.Positions, func(ctx context.Context, judge *puzzle.Judge) error { return work(ctx, judge, attempt) })
}

func (s *Server) posePuzzle(c *call) error {
	var request attemptRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	attempt, err := s.resume(c, request)
	if err != nil {
		return err
	}
	rules := attempt.Position().Rules()
	return c.reply(posedPuzzle{
		listedPuzzle: c.listed(attempt.shelf, attempt.Puzzle), Next: attempt.shelf.nextID(attempt.Puzzle.ID),
		Game: rules.Spec(), Title: c.language.Tell(view.GameName(rules)), Task: c.language.Tell(attempt.Task()), Board: attempt.Board(),
	})
}

func (s *Server) answerPuzzle(c *call) error {
	var request struct {
		attemptRequest
		Move string `json:"move"`
	}
	if err := c.decode(&request); err != nil {
		return err
	}
	return s.judgeAttempt(c, request.attemptRequest, func(ctx context.Context, judge *puzzle.Judge, attempt solving) error {
		move, err := attempt.Position().Rules().ParseMove(request.Move)
		if err != nil {
			return err
		}
		verdict, err := judge.Answer(ctx, attempt.Attempt, move)
		if err == nil && verdict.Solved && attempt.Puzzle.ID != "" {
			err = s.Store.SaveSolvedPuzzle(c.ctx, c.solver(), attempt.shelf.Name, attempt.Puzzle.ID)
		}
		if err != nil {
			return err
		}
		answer := verdictAnswer{Right: verdict.Right, Solved: verdict.Solved, Text: c.language.Tell(verdict.Sentence), Line: c.framesOf(verdict.Line)}
		if !verdict.Solved {
			answer.Task = c.language.Tell(verdict.Next.Task())
		}
		return c.reply(answer)
	})
}

func (s *Server) hintPuzzle(c *call) error {
	var request struct {
		attemptRequest
		Step int `json:"step"`
	}
	if err := c.decode(&request); err != nil {
		return err
	}
	if err := requireRange("step", request.Step, 1, puzzle.HintSteps); err != nil {
		return err
	}
	return s.judgeAttempt(c, request.attemptRequest, func(ctx context.Context, judge *puzzle.Judge, attempt solving) error {
		hint, err := judge.Hint(ctx, attempt.Attempt, request.Step)
		if err != nil {
			return err
		}
		return c.reply(puzzleHint{c.language.Tell(hint.Sentence), hint.Cells, hint.Move, puzzle.HintSteps})
	})
}

func (s *Server) solvePuzzle(c *call) error {
	var request attemptRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return s.judgeAttempt(c, request, func(ctx context.Context, judge *puzzle.Judge, attempt solving) error {
		line, err := judge.Solution(ctx, attempt.Attempt)
		if err != nil {
			return err
		}
		return c.reply(map[string]any{"text": c.language.Say("puzzle.console.solution", "Moves", line.Names()), "line": c.framesOf(line)})
	})
}

func (c *call) framesOf(line puzzle.Line) []frame {
	frames := make([]frame, len(line.Moves))
	for index, move := range line.Moves {
		frames[index] = frame{move, line.Positions[index].Turn(), c.language.Tell(line.Told(index)), line.BoardAt(index + 1)}
	}
	return frames
}
