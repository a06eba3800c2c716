// Package games is the one list of Parlor's games. The folders below it hold each family's facts.
package games

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words/extra"
	"github.com/parlor-games/parlor/internal/games/cube"
	"github.com/parlor-games/parlor/internal/games/mnk"
	"github.com/parlor-games/parlor/internal/games/reversi"
)

// families are in the order in which menus offer them.
var families = []family.Family{
	mnk.Family,
	reversi.Family,
	cube.Family,
}

var (
	names  []string
	byName = map[string]*family.Facts{}
)

func init() {
	for _, each := range families {
		extra.Texts = append(extra.Texts, each.Text)
		for _, member := range each.Games {
			names, byName[member.Name] = append(names, member.Name), each.FactsOf(member)
		}
	}
}

// Names lists the games, in the order in which menus offer them.
func Names() []string { return slices.Clone(names) }

// Load reads a game's spec. Its error is a [*game.SpecError].
func Load(spec string) (game.Rules, error) {
	parsed, err := notation.ParseSpec(spec)
	if err != nil {
		return nil, err
	}
	if facts, listed := byName[parsed.Name]; listed {
		return facts.Load(spec)
	}
	return nil, &game.SpecError{Fault: game.UnknownName, Name: parsed.Name, Want: Names()}
}

// Named gives the facts of a game by its name, or by a spec as records store it. A game that is not listed has the defaults.
func Named(spec string) *family.Facts {
	name, _, _ := strings.Cut(spec, ":")
	if facts, listed := byName[name]; listed {
		return facts
	}
	return family.Family{}.FactsOf(family.Game{Name: name})
}

// Of gives the facts of a game.
func Of(rules game.Rules) *family.Facts { return Named(rules.Spec()) }

// Options are what a form offers for a game.
func Options(rules game.Rules) []family.Option { return Of(rules).Options(rules) }

// InFiles is what other programs call a game. It is empty for nil rules.
func InFiles(rules game.Rules) family.FileNames {
	if rules == nil {
		return family.FileNames{}
	}
	return Of(rules).InFiles(rules)
}

// Fits reports whether a file format or an engine protocol of other programs holds a game.
func Fits(rules game.Rules, format string) bool {
	return slices.Contains(InFiles(rules).Formats, format)
}

// Canonical is the form that a position shares with its symmetric copies.
func Canonical(position game.Position) symmetry.Form {
	rules := position.Rules()
	return symmetry.Canonical(position, Of(rules).Symmetries(rules.Board()))
}
