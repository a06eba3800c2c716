package cli

import (
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// positionFlags are the POSITION of the commands that take one.
type positionFlags struct {
	Position string `placeholder:"TEXT" help:"help.flag.position"`
	Moves    string `placeholder:"LIST" help:"help.flag.moves"`
}

// line is a start, the moves made from it, and where they lead.
type line struct {
	start, position game.Position
	moves           []game.Move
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
func (f positionFlags) load(a *app, spec string) (line, error) {
	rules, err := loadGame(spec)
	if err != nil {
		return line{}, err
	}
	return f.read(a, rules)
}

// read plays the moves from the position, or from the game's start.
func (f positionFlags) read(a *app, rules game.Rules) (read line, err error) {
	if f.Position == "" || strings.EqualFold(f.Position, "start") {
		read.start = rules.Start(a.random())
	} else if read.start, err = rules.ParsePosition(f.Position); err != nil {
		return line{}, badFlag("--position", err)
	}
	if read.position, read.moves, err = notation.PlayList(read.start, f.Moves); err != nil {
		return line{}, badFlag("--moves", err)
	}
	return read, nil
}

// record is the line as a game between nameless players.
func (l line) record() record.Record {
	rec := record.New(l.start, make([]record.Player, l.start.Rules().Seats()))
	rec.Moves = append(rec.Moves, l.moves...)
	rec.Settle(l.position.Outcome())
	return rec
}
