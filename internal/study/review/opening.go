package review

import (
	"context"
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Advise is [Hint] for a turn that may belong to the opening. Advice on a choice has no move.
func Advise(ctx context.Context, searcher engine.Engine, turn opening.Turn) (Advice, error) {
	if turn.Stage.Settled() {
		return Hint(ctx, searcher, turn.Position)
	}
	// Asking for advice must not depend on the clock, nor give other advice each time.
	turn.Left = 0
	adviser := engine.Player{Engine: searcher, Level: engine.TopLevel, Random: rand.New(rand.NewPCG(0, 0))}
	decision, err := adviser.Decide(ctx, turn)
	if err != nil {
		return Advice{}, err
	}
	return adviceOn(turn, decision), nil
}

func adviceOn(turn opening.Turn, decision opening.Decision) Advice {
	if decision.Choice != "" {
		// Only the choice that ends the opening is simply of the better side.
		after := opening.State{Rule: turn.Rule, Choices: turn.Choices}.With(opening.Chosen{Choice: decision.Choice})
		if len(decision.Stones) == 0 && !after.Stage(turn.Stage.Until).Settled() {
			return Advice{Reason: words.New("opening.hint.choice", "Choice", view.ChoiceName(turn.Stage, decision.Choice))}
		}
		return Advice{Reason: words.New("opening.hint."+string(decision.Choice), "Stones", decision.Stones)}
	}
	first, id := decision.Stones[0], "opening.hint.stone"
	switch stage := turn.Stage; {
	case stage.Offers > 0:
		id = "opening.hint.offer"
	case stage.Picks:
		id = "opening.hint.pick"
	case !stage.Balanced:
		id = "opening.hint.playable"
	}
	return Advice{Move: first, Reason: words.New(id, "Move", view.MoveName(first), "Stones", decision.Stones)}
}

// Cell is where the advised move goes in a position, or [view.NoCell] for a choice.
func (a Advice) Cell(position game.Position) int {
	if a.Move == "" {
		return view.NoCell
	}
	return view.StepOf(position, a.Move).Cell
}
