// Package cube declares the cube.
package cube

import (
	"embed"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/cube"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/family"
)

//go:embed text
var text embed.FS

// Family holds the facts.
var Family = family.Family{
	ID: "cube", Load: cube.Load, Text: text,
	Games: []family.Game{{
		Name: "cube", Showcase: "000D 220D 012U 102U", ForThree: "cube:players=3", KeepsSeats: true,
		Look: family.Look{Style: family.Marbles, Colours: []string{"game.red", "game.white", "game.black"}},
	}},
	Options: options, Explain: explain, Moves: pushes, Step: push, StartPlies: startPlies, Symmetries: symmetry.All, Course: course,
	TwoGamePairings: true,
	OpenerWins:      func(rules game.Rules) bool { return rules.Seats() == 2 },
}

func options(game.Rules) []family.Option {
	neutrals := family.Range("neutrals", 9, 0, 12)
	neutrals.Needs = map[string]string{"players": "2"}
	return []family.Option{
		family.Range("players", 2, 2, 3), neutrals,
		{Name: "layout", Default: "random", Values: []string{"random", "hard"}, Needs: map[string]string{"players": "2", "neutrals": "9"}},
	}
}

func hasNeutrals(rules game.Rules) bool {
	return rules.Seats() == 2 && !strings.Contains(rules.Spec(), "neutrals=0")
}

func explain(rules game.Rules) []family.Sentence {
	sentences := []family.Sentence{{ID: "game.rules.cube"}, {ID: "game.rules.push"}}
	if hasNeutrals(rules) {
		sentences = append(sentences, family.Sentence{ID: "game.rules.neutral"})
	}
	return append(sentences, family.Sentence{ID: "game.rules.any-push"})
}

// startPlies is 0 where the random layout already varies the games.
func startPlies(rules game.Rules) int {
	if hasNeutrals(rules) {
		return 0
	}
	return rules.Seats()
}

func pushes(game.Board) (moves []game.Move) {
	for _, known := range notation.CubeMoves {
		moves = append(moves, known.Move)
	}
	return moves
}

func push(position game.Position, move game.Move) family.Step {
	cells := position.Cells()
	lane, _ := notation.CubeLane(move)
	gap := slices.IndexFunc(lane[:], func(cell int) bool { return cells[cell] == game.Empty })
	return family.Step{Move: move, Cell: lane[0], Direction: string(move[3:]), Lane: lane[:gap+1]}
}
