// Package dropfour is a game that Parlor does not have, written against its
// public contract alone. Pieces fall to the lowest empty cell of a column, on
// a board of 7 by 6, and four in a line win.
package dropfour

import (
	"math/rand/v2"
	"strings"

	"github.com/parlor-games/parlor/game"
)

const (
	name          = "dropfour"
	columns, rows = 7, 6
	cellCount     = columns * rows
	seats         = 2
	letters       = "XO"
	lineLength    = 4
)

// Rules are the game's rules. It has no options.
type Rules struct{}

// Load reads a spec, as each game in Parlor's catalog does.
func Load(spec string) (game.Rules, error) {
	given, options, _ := strings.Cut(strings.ToLower(strings.TrimSpace(spec)), ":")
	switch option, value, _ := strings.Cut(options, "="); {
	case given != name:
		return nil, &game.SpecError{Fault: game.UnknownName, Name: given, Want: []string{name}}
	case options != "":
		return nil, &game.SpecError{Fault: game.UnknownOption, Name: name, Option: option, Value: value}
	}
	return Rules{}, nil
}

// Spec is the game's name.
func (Rules) Spec() string { return name }

// Seats is always two.
func (Rules) Seats() int { return seats }

// Board has row 1 at the bottom, where the pieces land.
func (Rules) Board() game.Board {
	return game.Board{Columns: columns, Rows: rows, Layers: 1, Letters: letters}
}

// Start is the empty board, with X to move.
func (Rules) Start(*rand.Rand) game.Position { return position{turn: 1} }
