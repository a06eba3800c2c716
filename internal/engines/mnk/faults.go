package mnk

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// faults names what an estimated mistake leaves to the opponent, and what the better move would have built.
func faults(before game.Position, played, best engine.Line) (reasons []words.Message) {
	if played.Score.Exact || best.Score.Exact || len(played.PV) < 2 {
		return nil
	}
	reply, rules := played.PV[1], before.Rules().(*mnk.Rules)
	if reply == best.Move {
		return []words.Message{words.New("review.key-point", "Move", reply)}
	}
	// The threats have their names from five in a row.
	if rules.K() != 5 {
		return nil
	}
	b := board.New(rules, weights.Embedded())
	b.Set(before)
	mover, replyCell := b.Turn(), board.CellOf(reply)
	if built := b.Threat(mover, board.CellOf(best.Move)); built > b.Threat(mover, board.CellOf(played.Move)) && threatName(built) != "" {
		reasons = append(reasons, words.New("review.builds."+threatName(built), "Move", best.Move))
	}
	threatAfter := func(move game.Move) board.Threat {
		b.Play(board.CellOf(move))
		defer b.Undo()
		return b.Threat(mover.Other(), replyCell)
	}
	if left := threatAfter(played.Move); threatName(left) != "" && left > threatAfter(best.Move) {
		reasons = append(reasons, words.New("review.leaves."+threatName(left), "Move", reply))
	}
	return reasons
}

// threatName is empty for a move that forces no answer.
func threatName(threat board.Threat) string {
	switch threat {
	case board.MakesOpenThree:
		return "three"
	case board.MakesFour, board.MakesFourAndMore:
		return "four"
	case board.MakesTwoThrees, board.MakesFourThree, board.MakesWinningFour:
		return "fork"
	default:
		return ""
	}
}
