// Package catalog is the one list of Parlor's games. It turns a game's spec,
// such as "gomoku:rule=standard", into its rules.
package catalog

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/cube"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/base/notation"
)

var games = []struct {
	name string
	load func(spec string) (game.Rules, error)
}{
	{"tictactoe", mnk.Load},
	{"five", mnk.Load},
	{"gomoku", mnk.Load},
	{"renju", mnk.Load},
	{"reversi", reversi.Load},
	{"othello", reversi.Load},
	{"cube", cube.Load},
}

// Names lists the games, in the order in which menus offer them.
func Names() []string {
	names := make([]string, len(games))
	for index, entry := range games {
		names[index] = entry.name
	}
	return names
}

// Load reads a spec, "name" or "name:key=value,key=value", in any letter
// case. Its error is a [*game.SpecError] that lists what would be valid.
func Load(spec string) (game.Rules, error) {
	parsed, err := notation.ParseSpec(spec)
	if err != nil {
		return nil, err
	}
	for _, entry := range games {
		if entry.name == parsed.Name {
			return entry.load(spec)
		}
	}
	return nil, &game.SpecError{Fault: game.UnknownName, Name: parsed.Name, Want: Names()}
}
