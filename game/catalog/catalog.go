// Package catalog lists Parlor's games. It turns a game's spec, such as
// "gomoku:rule=standard", into its rules.
package catalog

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/games"
)

// Names lists the games, in the order in which menus offer them.
func Names() []string { return games.Names() }

// Load reads a spec, "name" or "name:key=value,key=value", in any letter
// case. Its error is a [*game.SpecError] that lists what would be valid.
func Load(spec string) (game.Rules, error) { return games.Load(spec) }
