package cube_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/cube"
)

func load(t testing.TB, spec string) game.Rules {
	t.Helper()
	rules, err := cube.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func parse(t testing.TB, spec, text string) game.Position {
	t.Helper()
	position, err := load(t, spec).ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func TestRecordedGames(t *testing.T) {
	file, err := os.ReadFile("testdata/games.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(file)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(row), "\t")
		position, counts := parse(t, fields[0], fields[1]), strings.Fields(fields[3])
		for ply, move := range strings.Fields(fields[2]) {
			if got := strconv.Itoa(len(position.Legal())); got != counts[ply] {
				t.Fatalf("%s has %s moves, want %s", position, got, counts[ply])
			}
			if position, err = position.Play(game.Move(move)); err != nil {
				t.Fatalf("%s: %v", row, err)
			}
		}
		outcome := position.Outcome()
		winner := strings.Replace(strconv.Itoa(int(outcome.Winner)), "0", "draw", 1)
		if position.String() != fields[4] || !outcome.Over || winner != fields[5] {
			t.Errorf("%s: ended at %s with %+v", row, position, outcome)
		}
	}
}

func countLeaves(t *testing.T, position game.Position, depth int) (leaves int) {
	legal := position.Legal()
	if depth == 1 || len(legal) == 0 {
		return max(len(legal), 1)
	}
	for _, move := range legal {
		next, err := position.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		leaves += countLeaves(t, next, depth-1)
	}
	return leaves
}

func TestLeafCounts(t *testing.T) {
	position := parse(t, twoSeats, "RWB--B---/-B-----BB/B-----BBB R")
	for depth, want := range map[int]int{1: 50, 2: 2438, 3: 115490} {
		if got := countLeaves(t, position, depth); got != want {
			t.Errorf("depth %d: got %d leaves, want %d", depth, got, want)
		}
	}
	if got := countLeaves(t, load(t, threeSeats).Start(nil), 3); got != 157464 {
		t.Errorf("three seats: got %d leaves", got)
	}
}
