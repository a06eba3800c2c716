package view_test

import (
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
)

func positionsAfter(t *testing.T, spec, list string) []game.Position {
	t.Helper()
	rules, err := games.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	_, moves, err := notation.PlayList(rules.Start(nil), list)
	if err != nil {
		t.Fatalf("%s %s: %v", spec, list, err)
	}
	positions, _ := notation.Replay(rules.Start(nil), moves)
	return positions
}

func TestEveryNamedLineIsFoundInEveryOrientation(t *testing.T) {
	for spec, count := range map[string]int{"othello": 70, "renju": 26} {
		rules, _ := games.Load(spec)
		lines := games.Of(rules).Names(rules).Lines
		if len(lines) != count {
			t.Errorf("%s has %d names, want %d", spec, len(lines), count)
		}
		for _, line := range lines {
			positions := positionsAfter(t, spec, line.Moves)
			for _, way := range symmetry.All(rules.Board()) {
				turned, _ := way.Position(positions[len(positions)-1])
				if got := view.LastNamed([]game.Position{turned}); got.ID != line.ID || !words.Has(got.ID) {
					t.Errorf("%s is found as %q", line.ID, got.ID)
				}
			}
		}
	}
}

func TestLastNamed(t *testing.T) {
	for _, each := range []struct {
		spec, moves, language, want string
		ply                         int
	}{
		{"othello", "f5", "en", "", 0},
		{"othello", "f5 d6 c3 d3", "en", "Perpendicular", 2},
		{"othello", "c4 e3 f6 e6 f5", "en", "Tiger", 5},
		{"othello", "f5 d6 c4 d3 c3", "en", "Tiger", 5},
		{"othello", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3", "en", "Rose", 10},
		{"othello", "f5 f6 e6 d6 c3", "es", "Búfalo", 5},
		{"othello:handicap=1", "f5 d6", "en", "", 0},
		{"renju", "h8 h9 i9 a1", "en", "Kagetsu", 3},
		{"renju", "h8 g7 i7", "ja", "浦月", 3},
		{"gomoku", "h8 g8 f7", "zh", "溪月", 3},
		{"renju", "h8 h9 h11", "en", "", 0},
		{"gomoku:size=19", "h8 h9 i9", "en", "", 0},
		{"tictactoe", "b2", "en", "", 0},
	} {
		got := view.LastNamed(positionsAfter(t, each.spec, each.moves))
		if name := got.In(words.For(each.language)); name != each.want || got.Ply != each.ply {
			t.Errorf("%s %s: got %q at ply %d, want %q at %d", each.spec, each.moves, name, got.Ply, each.want, each.ply)
		}
	}
}
