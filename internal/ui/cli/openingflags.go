package cli

import (
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// openingFlags name an opening rule.
type openingFlags struct {
	OpeningRule string `placeholder:"RULE" xor:"opening" help:"opening.flag"`
	Swap2       bool   `name:"swap2" xor:"opening" help:"swap2.flag"`
}

// openingRule is nil if the flags name none.
func (f openingFlags) openingRule() (opening.Rule, error) {
	if f.Swap2 {
		return swap2.Rule, nil
	}
	rule, err := openings.Load(f.OpeningRule)
	if err != nil {
		return nil, badFlag(f.openingFlag(), err)
	}
	return rule, nil
}

// openingFlag is the flag as it was typed, for a message about it.
func (f openingFlags) openingFlag() string {
	if f.Swap2 {
		return "--swap2"
	}
	return "--opening-rule"
}
