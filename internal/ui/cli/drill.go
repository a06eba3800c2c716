package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/drill"
)

type studiesDrillCommand struct {
	studyArgument
	Side string `arg:"" help:"drill.help.side"`
	All  bool   `help:"drill.help.all"`
}

func (c studiesDrillCommand) Run(a *app) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	found, err := shelfOf(db).Find(a.ctx, c.Study)
	if err != nil {
		return err
	}
	seat, err := c.seat(a, found.Start.Rules())
	if err != nil {
		return err
	}
	side, err := drill.Open(a.ctx, found, drill.Options{Store: db, Seat: seat, All: c.All, Now: time.Now, Random: a.random()})
	if err != nil {
		return err
	}
	return unlessLeft(a.console().Drill(a.ctx, side))
}

// seat reads a side's colour, in English or the person's language, its letter or its number.
func (c studiesDrillCommand) seat(a *app, rules game.Rules) (game.Seat, error) {
	var valid words.Choice
	for index := range rules.Seats() {
		seat := game.Seat(index + 1)
		colour := view.SeatName(rules, seat)
		valid = append(valid, a.language.Tell(colour))
		for _, name := range []string{valid[index], words.English().Tell(colour), rules.Board().Letters[index : index+1], strconv.Itoa(index + 1)} {
			if strings.EqualFold(c.Side, name) {
				return seat, nil
			}
		}
	}
	return game.NoSeat, words.Refusal("drill.invalid.side", "Side", c.Side, "Want", valid)
}
