package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Advice is a good move, with a sentence that names it and says why.
type Advice struct {
	Move   game.Move
	Reason words.Message
}

// Hint advises the side to move.
func Hint(ctx context.Context, searcher engine.Engine, position game.Position) (Advice, error) {
	analysis, err := searcher.Analyze(ctx, position, hintLook.limits(position), nil)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return Advice{}, err
	}
	best := analysis.Lines[0]
	id, args := hintReason(position, best)
	return Advice{best.Move, words.New(id, append(args, "Move", view.MoveName(best.Move), "Line", view.LineName(Shown(best)))...)}, nil
}

func hintReason(position game.Position, best engine.Line) (id string, args []any) {
	seats := position.Rules().Seats()
	score, result, own := best.Score, best.Score.Result(), engines.Of(position.Rules())
	switch {
	case result == engine.Win && score.Plies == 1:
		return "review.hint.wins-at-once", nil
	case result == engine.Win && score.Plies > 0:
		return "review.hint.wins", []any{"Count", movesIn(score.Plies, seats)}
	case len(position.Legal()) == 1:
		return "review.hint.only-move", nil
	case result == engine.Loss && score.Plies > 0 && own.LooseLengths:
		return "review.hint.best-defence", nil
	case result == engine.Loss && score.Plies > 0:
		return "review.hint.holds-out", nil
	case result == engine.Win || result == engine.Loss:
		return "review.hint.discs", []any{"Score", fmt.Sprintf("%+.0f", score.Value)}
	case stopsWinAtOnce(position, best.Move):
		return "review.hint.blocks", nil
	case result == engine.Draw:
		return "review.hint.draws", nil
	case own.Merit(best.Move) != "":
		return own.Merit(best.Move), []any{"Score", score.Name()}
	}
	return "review.hint.estimate", []any{"Score", score.Name()}
}

// stopsWinAtOnce reports whether the next seat could win with one move now, and cannot after this one.
func stopsWinAtOnce(position game.Position, move game.Move) bool {
	after, err := position.Play(move)
	if err != nil {
		return false
	}
	instead, err := notation.WithTurn(position, after.Turn())
	return err == nil && winsAtOnce(instead) && !winsAtOnce(after)
}

func winsAtOnce(position game.Position) bool {
	return slices.ContainsFunc(position.Legal(), func(move game.Move) bool {
		next, err := position.Play(move)
		return err == nil && next.Outcome().Winner == position.Turn()
	})
}
