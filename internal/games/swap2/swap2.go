// Package swap2 is the opening rule that evens out five in a row. The opener
// sets X, O and X. The other player takes a side, or adds O and X and leaves
// the choice to the opener.
package swap2

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

// The choices.
const (
	Black opening.Choice = "black"
	White opening.Choice = "white"
	Add   opening.Choice = "add"
)

// The stages.
var (
	Setting      = opening.Stage{Name: "setting", Actor: 1, Until: 3, Balanced: true}
	FirstChoice  = opening.Stage{Name: "first-choice", Actor: 2, Until: 3, Options: options}
	Adding       = opening.Stage{Name: "adding", Actor: 2, Until: 5, Balanced: true}
	SecondChoice = opening.Stage{Name: "second-choice", Actor: 1, Until: 5, Options: options[:2]}

	options = []opening.Option{{Choice: Black, Takes: 1}, {Choice: White, Takes: 2}, {Choice: Add, Sets: 2}}
	stages  = []opening.Stage{Setting, FirstChoice, Adding, SecondChoice}
)

// Has reports whether a stage is one of Swap2's.
func Has(stage opening.Stage) bool {
	return slices.ContainsFunc(stages, func(own opening.Stage) bool { return own.Name == stage.Name })
}

// Rule is Swap2.
var Rule opening.Rule = rule{}

type rule struct{}

func (rule) Name() string { return "swap2" }

func (rule) Stages(choices []opening.Chosen) []opening.Stage {
	if len(choices) > 0 && choices[0].Choice == Add {
		return stages
	}
	return stages[:2]
}

func (r rule) Suits(rules game.Rules) error {
	const minLine = 4
	if !slices.Contains(games.Of(rules).Openings(rules), r.Name()) {
		return words.Refusal("swap2.refused.game", "Game", rules.Spec(), "Least", minLine)
	}
	return nil
}
