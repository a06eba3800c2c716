package cli

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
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
	Opening  *string     `json:"opening"`
}

func (c showCommand) Run(a *app) error {
	shown, err := c.load(a, c.Game)
	if err != nil {
		return err
	}
	position, outcome := shown.Position(), shown.Position().Outcome()
	named := view.LastNamed(shown.Positions)
	if a.JSON {
		legal := append([]game.Move{}, position.Legal()...)
		return a.printJSON(shownPosition{position.String(), position.Turn(), legal, outcome.Over, outcome.Winner, outcome.Counts, nameInJSON(named)})
	}
	a.console().Draw(view.After(shown.Positions, shown.Moves))
	a.say("search.position", "Position", position.String())
	if named.ID != "" {
		a.tell(named.Sentence())
	}
	a.tell(view.Status(shown.Record(), position))
	if !outcome.Over {
		a.console().ListMoves(position.Legal())
	}
	return nil
}

// nameInJSON is in English whatever the language, since programs read it.
func nameInJSON(named view.Named) *string {
	if named.ID == "" {
		return nil
	}
	return new(named.In(words.English()))
}
