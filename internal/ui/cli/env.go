package cli

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/env"
	"github.com/parlor-games/parlor/internal/play/roster"
)

type envCommand struct {
	Game     string  `arg:"" help:"help.argument.game"`
	Games    int     `default:"1" placeholder:"N" help:"env.flag.games"`
	Opponent *string `placeholder:"PLAYER" help:"env.flag.opponent"`
	Seat     *int    `placeholder:"N" help:"env.flag.seat"`
}

func (c envCommand) Run(a *app) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	if a.isTerminal(a.Out) {
		return words.Refusal("env.terminal")
	}
	return env.Serve(a.ctx, options, a.newSeed(), a.language, a.standardInput(), a.Out)
}

func (c envCommand) options() (options env.Options, err error) {
	if options.Rules, err = loadGame(c.Game); err != nil {
		return options, err
	}
	if c.Opponent != nil {
		opponent, err := roster.Parse(*c.Opponent)
		if err == nil && opponent.IsHuman() {
			err = words.Refusal("env.human")
		}
		if err != nil {
			return options, badFlag("--opponent", err)
		}
		options.Opponent = &opponent
	}
	if c.Seat != nil {
		if c.Opponent == nil {
			return options, words.Refusal("env.seat-alone")
		}
		if err := requireRange("--seat", *c.Seat, 1, options.Rules.Seats()); err != nil {
			return options, err
		}
		options.Seat = game.Seat(*c.Seat)
	}
	options.Games = c.Games
	return options, requireRange("--games", c.Games, 1, env.MaxGames)
}
