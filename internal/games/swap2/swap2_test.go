package swap2

import (
	"fmt"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

func after(choices ...opening.Choice) opening.State {
	state := opening.State{Rule: Rule}
	for _, choice := range choices {
		state = state.With(opening.Chosen{Choice: choice})
	}
	return state
}

func TestEveryWayThroughTheOpening(t *testing.T) {
	for _, test := range []struct {
		choices []opening.Choice
		// movers holds the final seat of whoever makes each of the first seven moves.
		movers string
	}{
		{[]opening.Choice{White}, "1112121"},
		{[]opening.Choice{Black}, "2222121"},
		{[]opening.Choice{Add, Black}, "1112221"},
		{[]opening.Choice{Add, White}, "2221121"},
	} {
		state, movers := after(test.choices...), ""
		for ply := range 7 {
			movers += fmt.Sprint(int(state.Mover(ply, game.Seat(ply%2+1))))
		}
		if movers != test.movers || !state.Stage(state.Stones()).Settled() {
			t.Errorf("after %v, the movers are %s, want %s", test.choices, movers, test.movers)
		}
	}
}

func TestChoicesMustFitTheMoves(t *testing.T) {
	start, moves := spectest.Load(t, "gomoku").Start(nil), []game.Move{"a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1"}
	for _, test := range []struct {
		choices     []opening.Choice
		least, most int
	}{
		{nil, 0, 3}, {[]opening.Choice{Black}, 3, 9}, {[]opening.Choice{Add}, 3, 5}, {[]opening.Choice{Add, White}, 5, 9},
		{[]opening.Choice{Add, Add}, 1, 0}, {[]opening.Choice{White, Black}, 1, 0}, {[]opening.Choice{"red"}, 1, 0}, {[]opening.Choice{Add, White, Black}, 1, 0},
	} {
		for plies := range 10 {
			if err := after(test.choices...).Check(start, moves[:plies]); (err == nil) != (test.least <= plies && plies <= test.most) {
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
		if err := Rule.Suits(spectest.Load(t, spec)); (err == nil) != takes || err != nil && !words.IsBadInput(err) {
			t.Errorf("%s: %v", spec, err)
		}
	}
	start := spectest.Load(t, "five").Start(nil)
	later, _ := start.Play("e5")
	if opening.CheckStart(Rule, start, 0) != nil || opening.CheckStart(Rule, start, 1) == nil || opening.CheckStart(Rule, later, 0) == nil {
		t.Error("only the empty board is a start for Swap2")
	}
}
