package cli

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/view"
)

type showCommand struct {
	Game string `arg:"" help:"help.argument.game"`
	positionFlags
}

type shownPosition struct {
	Position string      `json:"position"`
	Turn     game.Seat   `json:"turn"`
	Legal    []game.Move `json:"legal"`
	Over     bool        `json:"over"`
	Winner   game.Seat   `json:"winner"`
	Counts   []int       `json:"counts,omitempty"`
}

func (c showCommand) Run(a *app) error {
	shown, err := c.load(a, c.Game)
	if err != nil {
		return err
	}
	position, outcome := shown.Position(), shown.Position().Outcome()
	if a.JSON {
		legal := append([]game.Move{}, position.Legal()...)
		return a.printJSON(shownPosition{position.String(), position.Turn(), legal, outcome.Over, outcome.Winner, outcome.Counts})
	}
	a.console().Draw(view.After(shown.Positions, shown.Moves))
	a.say("search.position", "Position", position.String())
	a.tell(view.Status(shown.Record(), position))
	if !outcome.Over {
		a.console().ListMoves(position.Legal())
	}
	return nil
}
