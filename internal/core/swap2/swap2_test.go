package swap2

import (
	"fmt"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
)

func after(choices ...Choice) *Opening {
	opening := New(true)
	for _, choice := range choices {
		opening = opening.With(Chosen{Choice: choice})
	}
	return opening
}

func load(t *testing.T, spec string) game.Rules {
	t.Helper()
	rules, err := catalog.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestEveryWayThroughTheOpening(t *testing.T) {
	for _, test := range []struct {
		choices []Choice
		// movers holds the final seat of whoever makes each of the first seven moves.
		movers string
	}{
		{[]Choice{White}, "1112121"},
		{[]Choice{Black}, "2222121"},
		{[]Choice{Add, Black}, "1112221"},
		{[]Choice{Add, White}, "2221121"},
	} {
		opening, movers := after(test.choices...), ""
		for ply := range 7 {
			movers += fmt.Sprint(int(opening.Mover(ply, game.Seat(ply%2+1))))
		}
		if movers != test.movers || opening.Stage(opening.Stones()) != Settled {
			t.Errorf("after %v, the movers are %s, want %s", test.choices, movers, test.movers)
		}
	}
}

func TestChoicesMustFitTheMoves(t *testing.T) {
	start := load(t, "gomoku").Start(nil)
	for _, test := range []struct {
		choices     []Choice
		least, most int
	}{
		{nil, 0, 3}, {[]Choice{Black}, 3, 9}, {[]Choice{Add}, 3, 5}, {[]Choice{Add, White}, 5, 9},
		{[]Choice{Add, Add}, 1, 0}, {[]Choice{White, Black}, 1, 0}, {[]Choice{"red"}, 1, 0}, {[]Choice{Add, White, Black}, 1, 0},
	} {
		for plies := range 10 {
			if err := after(test.choices...).Check(start, plies); (err == nil) != (test.least <= plies && plies <= test.most) {
				t.Errorf("%v with %d moves: %v", test.choices, plies, err)
			}
		}
	}
}

func TestGamesThatTakeSwap2(t *testing.T) {
	for spec, takes := range map[string]bool{
		"five": true, "renju": true, "gomoku:rule=caro": true, "tictactoe:size=4,k=4": true,
		"tictactoe": false, "gomoku:k=3": false, "othello": false, "cube": false,
	} {
		if err := CheckRules(load(t, spec)); (err == nil) != takes || err != nil && !words.IsBadInput(err) {
			t.Errorf("%s: %v", spec, err)
		}
	}
	start := load(t, "five").Start(nil)
	later, _ := start.Play("e5")
	if CheckStart(start, 0) != nil || CheckStart(start, 1) == nil || CheckStart(later, 0) == nil {
		t.Error("only the empty board is a start for Swap2")
	}
}
