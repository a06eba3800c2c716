package view

import (
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Option is what a form offers for one option. Whether several go together is for the rules to say.
type Option struct {
	Name    string   `json:"name"`
	Default string   `json:"default"`
	Least   *int     `json:"least,omitempty"`
	Most    *int     `json:"most,omitempty"`
	Values  []string `json:"values,omitempty"`
}

// Options are what a form offers for a game of the catalog.
func Options(rules game.Rules) []Option {
	ranging := func(name string, usual, least, most int) Option {
		return Option{Name: name, Default: strconv.Itoa(usual), Least: &least, Most: &most}
	}
	side := rules.Board().Columns
	switch inRow, isInRow := rules.(*mnk.Rules); {
	case isInRow && inRow.Rule() == mnk.Renju:
		return []Option{ranging("size", side, inRow.K(), notation.MaxSide)}
	case isInRow:
		names := []string{string(mnk.Freestyle), string(mnk.Standard), string(mnk.Caro), string(mnk.Renju)}
		return []Option{
			ranging("size", side, 3, notation.MaxSide), ranging("k", inRow.K(), 3, notation.MaxSide),
			{Name: "rule", Default: string(inRow.Rule()), Values: names},
		}
	case StyleOf(rules) == Marbles:
		return []Option{
			ranging("players", 2, 2, 3), ranging("neutrals", 9, 0, 12),
			{Name: "layout", Default: "random", Values: []string{"random", "hard"}},
		}
	}
	return []Option{}
}
