// Package openings is the one list of opening rules.
package openings

import (
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/renju"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/games/xot"
)

// All lists the rules, in the order in which forms offer them.
var All = []opening.Rule{swap2.Rule, renju.Soosyrv8, renju.Taraguchi10, xot.Rule}

// Load finds a rule by its name, in any letter case. The empty name is no rule.
func Load(name string) (opening.Rule, error) {
	if name == "" {
		return nil, nil
	}
	var names words.Choice
	for _, rule := range All {
		if strings.EqualFold(rule.Name(), name) {
			return rule, nil
		}
		names = append(names, rule.Name())
	}
	return nil, words.Refusal("opening.refused.name", "Name", name, "Want", names)
}

// Name is the reverse of [Load].
func Name(rule opening.Rule) string {
	if rule == nil {
		return ""
	}
	return rule.Name()
}

// For lists the rules with which a game may open.
func For(rules game.Rules) (suited []opening.Rule) {
	for _, rule := range All {
		if rule.Suits(rules) == nil {
			suited = append(suited, rule)
		}
	}
	return suited
}
