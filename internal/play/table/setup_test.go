package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/play/roster"
)

func TestWhoSitsWhereWhenTheSecondNamedStarts(t *testing.T) {
	for _, test := range []struct {
		game, second string
		anaSits      int
		opens        game.Seat
	}{
		{"tictactoe", "smart", 0, 2}, {"cube", "smart", 0, 2}, {"tictactoe", "human", 1, 1}, {"othello", "smart", 1, 1}, {"renju", "smart", 1, 1},
	} {
		rules, _ := catalog.Load(test.game)
		players, _ := roster.ParseAll([]string{"human:name=Ana", test.second})
		setup, err := Setup{Start: rules.Start(rand.New(rand.NewPCG(1, 1))), Players: players}.OpenedBy(1)
		if err != nil || setup.Players[test.anaSits].Name() != "Ana" || setup.Start.Turn() != test.opens {
			t.Errorf("%+v: seat %d opens, with %v: %v", test, setup.Start.Turn(), setup.Players, err)
		}
	}
}

func TestTheDiceAreFairAndEndWithOneHighestThrow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var starts [3]int
	for range 3000 {
		rounds, first := RollForStart(3, random)
		last := rounds[len(rounds)-1]
		if sorted := slices.Sorted(slices.Values(last)); last[first] != sorted[2] || sorted[1] == sorted[2] {
			t.Fatalf("player %d starts after %v", first, rounds)
		}
		starts[first]++
	}
	if slices.Min(starts[:]) < 900 {
		t.Errorf("the players started %v times", starts)
	}
}
