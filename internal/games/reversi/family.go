// Package reversi declares Reversi and Othello.
package reversi

import (
	"embed"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/family"
)

//go:embed text
var text embed.FS

var look = family.Look{Style: family.Discs, Colours: family.BlackAndWhite}

// Family holds the facts.
var Family = family.Family{
	ID: "reversi", Load: reversi.Load, Text: text,
	Games: []family.Game{
		{Name: "reversi", Look: look, Showcase: "f4 c3 c4 e3 d2 c5"},
		{Name: "othello", Look: look, Showcase: "f5 d6 c3 d3 c4 f4 f6 f3 e6"},
	},
	Options: options, Explain: explain, Handicapped: func(rules game.Rules) bool { return handicap(rules) > 0 },
	InFiles: func(game.Rules) family.FileNames {
		return family.FileNames{Formats: []string{"sgf", "pgn", "ggf", "gtp", "nboard"}, SGF: "2"}
	},
	StartPlies: func(game.Rules) int { return 10 },
	Step:       flip, Symmetries: symmetry.All, Tiebreak: family.ByDiscs, ShowsLegal: true, Course: course, Openings: openings, Names: names,
}

func options(rules game.Rules) []family.Option {
	if rules.Spec() == "reversi" {
		return []family.Option{}
	}
	return []family.Option{family.Range("handicap", 0, 0, 4)}
}

func openings(rules game.Rules) []string {
	if rules.Spec() != "othello" {
		return nil
	}
	return []string{"xot"}
}

// handicap is the number of corners that Black starts with.
func handicap(rules game.Rules) int {
	counts := rules.Start(nil).Outcome().Counts
	return counts[0] - counts[1]
}

func explain(rules game.Rules) []family.Sentence {
	sentences := []family.Sentence{{ID: "game.rules.flip"}, {ID: "game.rules.count"}}
	if corners := handicap(rules); corners > 0 {
		return append(sentences, family.Sentence{ID: "game.rules.handicap", Args: []any{"Corners", corners}})
	}
	return sentences
}

func flip(position game.Position, move game.Move) family.Step {
	step := family.Place(position, move)
	next, err := position.Play(move)
	if err != nil {
		return step
	}
	after := next.Cells()
	for cell, piece := range position.Cells() {
		if piece != game.Empty && piece != after[cell] {
			step.Flips = append(step.Flips, cell)
		}
	}
	return step
}
