package console

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/drill"
)

// Drill asks for one side's moves of a study, line after line, until none needs asking or the person leaves.
func (c *Console) Drill(ctx context.Context, side *drill.Drill) error {
	c.explainLetters(side.Start().Rules())
	c.explainEntry(side.Start())
	c.Say("drill.console.keys")
	for {
		standing := side.Standing()
		c.Print("", c.paint(strong, c.Language.Say("drill.standing", "Due", standing.Due, "New", standing.New, "Learned", standing.Learned)))
		line, err := side.Begin(ctx)
		if err == nil && line.Over {
			if standing.Learned == 0 {
				c.Say("drill.empty")
			} else {
				c.Say("drill.console.done")
			}
			return nil
		}
		if err == nil {
			err = c.drillLine(ctx, side, line)
		}
		if errors.Is(err, ErrQuit) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (c *Console) drillLine(ctx context.Context, side *drill.Drill, line drill.Line) error {
	for !line.Over {
		positions, err := notation.Replay(side.Start(), line.Moves)
		if err != nil {
			return err
		}
		c.drawWith(view.After(positions, line.Moves), func() {
			if len(line.Moves) > 0 {
				c.Say("drill.console.moves", "Line", view.LineName(line.Moves))
			}
		})
		if line, err = c.drillMove(ctx, side, line, positions[len(line.Moves)]); err != nil {
			return err
		}
	}
	c.Say("drill.line-over")
	return nil
}

// drillMove asks until the person has played one of the study's moves.
func (c *Console) drillMove(ctx context.Context, side *drill.Drill, line drill.Line, position game.Position) (drill.Line, error) {
	rules := position.Rules()
	question := Question{Prompt: view.SeatName(rules, side.Seat), Help: []words.Message{entryHelp(rules), words.New("drill.console.keys")}}
	for isRetry := false; ; {
		answer, err := c.Line(ctx, question)
		if err != nil {
			return line, err
		}
		var move game.Move
		switch view.Fold(answer) {
		case "":
			continue
		case "hint", "solution":
		default:
			if move, err = view.ReadMove(position, answer); err != nil {
				c.Refuse(err)
				continue
			}
		}
		verdict, err := side.Answer(ctx, line.Moves, move, isRetry)
		if err != nil {
			return line, err
		}
		if verdict.Right {
			c.Print(c.paint(good, c.Language.Say("drill.right")))
			if verdict.Comment != "" {
				c.Tell(words.Text(verdict.Comment))
			}
			return verdict.Line, nil
		}
		c.Print(c.paint(warning, c.Language.Tell(verdict.Correction())))
		isRetry = true
	}
}
