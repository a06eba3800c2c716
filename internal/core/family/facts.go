package family

import (
	"cmp"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
)

// Facts are all that is declared of one game. They are shared, and must not be changed.
type Facts struct {
	Family
	Game
}

// FactsOf fills in the defaults for one of the family's games.
func (f Family) FactsOf(member Game) *Facts {
	if f.Options == nil {
		f.Options = func(game.Rules) []Option { return []Option{} }
	}
	if f.Explain == nil {
		f.Explain = func(game.Rules) []Sentence { return []Sentence{{ID: "game.rules." + member.Name}} }
	}
	if f.Moves == nil {
		f.Moves = EveryCell
	}
	if f.Step == nil {
		f.Step = Place
	}
	if f.Symmetries == nil {
		f.Symmetries = symmetry.None
	}
	if f.InFiles == nil {
		f.InFiles = func(game.Rules) FileNames { return FileNames{} }
	}
	if f.Openings == nil {
		f.Openings = func(game.Rules) []string { return nil }
	}
	if f.Names == nil {
		f.Names = func(game.Rules) *Names { return nil }
	}
	if f.StartPlies == nil {
		f.StartPlies = ShortStart
	}
	if f.Traps == nil {
		f.Traps = func(game.Rules) []string { return nil }
	}
	if f.Handicapped == nil {
		f.Handicapped = func(game.Rules) bool { return false }
	}
	if f.OpenerWins == nil {
		f.OpenerWins = func(game.Rules) bool { return false }
	}
	f.Tiebreak = cmp.Or(f.Tiebreak, ByMoves)
	return &Facts{f, member}
}
