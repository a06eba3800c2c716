package console

import (
	"context"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// solving is the dialogue of one puzzle.
type solving struct {
	*Console
	checker *puzzle.Checker
	attempt puzzle.Attempt
	// hints counts those given for the present move.
	hints         int
	solved, ended bool
}

// solve asks for moves until the puzzle is solved, its solution has been shown, or the person leaves.
func (c *Console) solve(ctx context.Context, chosen puzzle.Puzzle) (solved bool, err error) {
	rules := chosen.Position.Rules()
	s := solving{Console: c, attempt: chosen.Begin()}
	if s.checker, err = chosen.Checker(); err != nil {
		return false, err
	}
	help := words.New("puzzle.console.help.solve")
	if chosen.Lesson != nil {
		help = words.New("lesson.help")
	}
	question := Question{
		Prompt: view.SeatName(rules, chosen.Position.Turn()),
		Help:   []words.Message{entryHelp(rules), words.New("console.help.look"), help},
	}
	s.pose()
	for !s.ended {
		answer, err := s.Line(ctx, question)
		if err != nil {
			return false, err
		}
		if err = s.act(ctx, view.Fold(answer)); words.IsBadInput(err) {
			s.Refuse(err)
		} else if err != nil {
			return false, err
		}
	}
	return s.solved, nil
}

func (s *solving) pose() {
	s.Draw(s.attempt.Board())
	s.Tell(s.attempt.Task())
}

func (s *solving) act(ctx context.Context, answer string) error {
	switch position := s.attempt.Position(); answer {
	case "", "x", "o":
	case "hint":
		return s.hint(ctx)
	case "solution", "resign":
		return s.showSolution(ctx)
	case "restart", "u", "undo":
		s.attempt, s.hints = s.attempt.Puzzle.Begin(), 0
		s.pose()
	case "moves":
		s.ListMoves(position.Legal())
	case "board":
		s.pose()
	case "rules":
		s.Tell(view.Rules(position.Rules())...)
		s.explainEntry(position)
	default:
		return s.answer(ctx, answer)
	}
	return nil
}

func (s *solving) hint(ctx context.Context) error {
	s.hints = min(s.hints+1, puzzle.HintSteps)
	hint, err := s.checker.Hint(ctx, s.attempt, s.hints)
	if err == nil {
		s.Say("puzzle.console.hint", "Step", s.hints, "Steps", puzzle.HintSteps, "Hint", hint.Sentence)
	}
	return err
}

func (s *solving) showSolution(ctx context.Context) error {
	line, err := s.checker.Solution(ctx, s.attempt)
	if err == nil {
		s.Draw(line.Board())
		s.Tell(s.attempt.Puzzle.Reveal(line))
		s.ended = true
	}
	return err
}

func (s *solving) answer(ctx context.Context, answer string) error {
	move, err := view.ReadMove(s.attempt.Position(), answer)
	if err != nil {
		return err
	}
	verdict, err := s.checker.Answer(ctx, s.attempt, move)
	if err != nil {
		return err
	}
	if s.attempt = verdict.Next; verdict.Right {
		s.showRight(verdict)
	} else {
		s.showWrong(verdict)
	}
	return nil
}

func (s *solving) showRight(verdict puzzle.Verdict) {
	s.hints, s.solved, s.ended = 0, verdict.Solved, verdict.Solved
	story := make([]words.Message, len(verdict.Line.Moves))
	for index := range story {
		story[index] = verdict.Line.Told(index)
	}
	s.drawWith(verdict.Line.Board(), func() {
		s.Tell(story...)
		if s.attempt.Puzzle.Lesson == nil {
			s.Print(s.paint(good, s.Language.Tell(verdict.Sentence)))
			return
		}
		s.Print(s.paint(good, s.Language.Say("studio.lessons.right")))
		s.Tell(verdict.Sentence)
	})
	if !verdict.Solved {
		s.Tell(s.attempt.Task())
	}
}

func (s *solving) showWrong(verdict puzzle.Verdict) {
	refute := func() {
		s.Print(s.paint(warning, s.Language.Tell(s.attempt.Puzzle.Wrong())))
		s.Tell(verdict.Sentence)
		if len(verdict.Line.Moves) > 2 {
			s.Say("puzzle.console.line", "Moves", verdict.Line.Names())
		}
	}
	// A listener still has the puzzle in mind, and two boards read out would drive it away.
	if s.Speak {
		refute()
		s.Tell(words.New("puzzle.console.again"), s.attempt.Task())
		return
	}
	s.drawWith(verdict.Line.Board(), refute)
	s.Say("puzzle.console.again")
	s.pose()
}

// drawWith puts a board before what is told of it or, for a listener, after.
func (c *Console) drawWith(board view.Board, tell func()) {
	if c.Speak {
		tell()
		c.Draw(board)
		return
	}
	c.Draw(board)
	tell()
}
