package cli

import (
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
)

// positionFlags are the POSITION of the commands that take one.
type positionFlags struct {
	Position string `placeholder:"TEXT" help:"help.flag.position"`
	Moves    string `placeholder:"LIST" help:"help.flag.moves"`
}

// loadGame reads the GAME argument.
func loadGame(spec string) (game.Rules, error) {
	rules, err := catalog.Load(spec)
	if err != nil {
		return nil, words.Failure("cli.bad-game", "Reason", err)
	}
	return rules, nil
}

// load reads the GAME argument and these flags.
func (f positionFlags) load(a *app, spec string) (session.Line, error) {
	rules, err := loadGame(spec)
	if err != nil {
		return session.Line{}, err
	}
	return f.read(a, rules)
}

// read plays the moves from the position, or from the game's start.
func (f positionFlags) read(a *app, rules game.Rules) (line session.Line, err error) {
	var start game.Position
	if f.Position == "" || strings.EqualFold(f.Position, "start") {
		start = rules.Start(a.random())
	} else if start, err = rules.ParsePosition(f.Position); err != nil {
		return line, badFlag("--position", err)
	}
	if _, line.Moves, err = notation.PlayList(start, f.Moves); err != nil {
		return line, badFlag("--moves", err)
	}
	line.Positions, err = notation.Replay(start, line.Moves)
	return line, err
}
