package console

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/ladder"
	"github.com/parlor-games/parlor/internal/study/review"
)

func (p *person) toggleCoach() error {
	if !p.coached {
		return errNotAllowed
	}
	p.Coach = !p.Coach
	p.Say(map[bool]string{true: "coach.on", false: "coach.off"}[p.Coach])
	return nil
}

// move reads a move. It gives none if the coach warns of it and the person thinks again.
func (p *person) move(ctx context.Context, turn opening.Turn, answer string) (opening.Decision, error) {
	move, err := view.ReadMove(turn.Position, answer)
	if err == nil && turn.Stage.Restricts() {
		err = turn.Stage.AllowStone(turn.Position, move)
	}
	if err == nil && p.Coach && p.coached && turn.Stage.Settled() {
		var stands bool
		if stands, err = p.standsBy(ctx, turn.Position, move); !stands {
			return opening.Decision{}, err
		}
	}
	return opening.Stone(move, err)
}

func (p *person) standsBy(ctx context.Context, position game.Position, move game.Move) (bool, error) {
	warning, err := review.Coach(ctx, engines.New(position.Rules(), engine.Config{}), position, move)
	if warning == nil || err != nil {
		return err == nil, err
	}
	p.Print("", p.paint(strong, p.Language.Say("coach.title")))
	p.Tell(append(warning.Reasons, words.New("coach.line", "Line", view.LineName(warning.Line)))...)
	p.Draw(warning.Board(len(warning.Line)))
	stands, err := p.yesOrNo(ctx, "coach.ask")
	if !stands && err == nil {
		p.Draw(p.state().Board())
	}
	return stands, err
}

// OfferLevel reports whether the person takes the offer. Answers from a pipe were not written for that question, so there it is only told.
func (c *Console) OfferLevel(ctx context.Context, offer ladder.Offer) (bool, error) {
	c.Print("")
	if c.Tell(offer.Reason); c.Echo {
		return false, nil
	}
	return c.yesOrNo(ctx, "ladder.ask", "Level", int(offer.Level))
}
