package mnk_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
)

func load(t *testing.T, spec string) game.Rules {
	t.Helper()
	rules, err := mnk.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func play(t *testing.T, spec, moves string) game.Position {
	t.Helper()
	position, _, err := notation.PlayList(load(t, spec).Start(nil), moves)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func TestForbiddenPointsOfRandomPositions(t *testing.T) {
	text, err := os.ReadFile("testdata/renju-forbidden.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(text)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		moves, want, _ := strings.Cut(row, "\t")
		position := play(t, "renju", moves)
		legal := position.Legal()
		var forbidden []string
		for cell, piece := range position.Cells() {
			if move := notation.GridMove(cell%15, cell/15); piece == game.Empty && !slices.Contains(legal, move) {
				forbidden = append(forbidden, string(move))
			}
		}
		slices.Sort(forbidden)
		if !slices.Equal(forbidden, slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("after %s: forbidden %v, want %s", moves, forbidden, want)
		}
	}
}

func countLeaves(position game.Position, depth int) int {
	if position.Outcome().Over {
		return 1
	}
	if depth == 1 {
		return len(position.Legal())
	}
	leaves := 0
	for _, move := range position.Legal() {
		next, _ := position.Play(move)
		leaves += countLeaves(next, depth-1)
	}
	return leaves
}

func TestPerft(t *testing.T) {
	for _, test := range []struct {
		spec          string
		depth, leaves int
	}{{"tictactoe", 9, 255168}, {"tictactoe:size=4x3", 6, 628992}} {
		if got := countLeaves(play(t, test.spec, ""), test.depth); got != test.leaves {
			t.Errorf("%s: %d leaves, want %d", test.spec, got, test.leaves)
		}
	}
}
