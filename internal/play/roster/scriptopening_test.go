package roster

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/renju"
	"github.com/parlor-games/parlor/internal/play/referee"
)

func TestAScriptFollowsItsLinesThroughSoosyrv(t *testing.T) {
	rules, err := catalog.Load("renju")
	if err != nil {
		t.Fatal(err)
	}
	read, err := parseScript(rules, "moves.txt", "swap2 white\nsoosyrv8 g9 j8 a1\nsoosyrv8 h8 h9 j10\nsoosyrv8 black\nsoosyrv8 i9\nsoosyrv8 3\nsoosyrv8 j8")
	if err != nil {
		t.Fatal(err)
	}
	rec := record.New(rules.Start(nil), make([]record.Player, 2))
	rec.SetOpening(opening.State{Rule: renju.Soosyrv8})
	state, err := referee.New(rec)
	for err == nil && !state.Stage().Settled() {
		decision, _ := read.Decide(t.Context(), state.Turn(time.Time{}))
		state, err = state.Decide(decision, time.Time{})
	}
	if got := fmt.Sprint(state.Record.Moves, state.Record.Offered); err != nil || got != "[h8 h9 j10 i9 j8] [g9 j8 a1]" {
		t.Errorf("it opens %s (%v)", got, err)
	}
	for _, line := range []string{"soosyrv8", "soosyrv8 9", "soosyrv8 black h8", "taraguchi10 3"} {
		if _, err := parseScript(rules, "moves.txt", line); err == nil {
			t.Errorf("%q is read", line)
		}
	}
}

func TestALineOfSwap2HoldsTheRightNumberOfStones(t *testing.T) {
	rules, err := catalog.Load("gomoku")
	if err != nil {
		t.Fatal(err)
	}
	for rest, sound := range map[string]bool{
		"a1 b1 c1": true, "black": true, "white": true, "white a1": true, "add": true, "add a1 b1": true,
		"": false, "a1 b1": false, "a1 b1 c1 d1": false, "black a1": false, "white a1 b1": false, "add a1": false,
	} {
		if _, err := parseScript(rules, "moves.txt", "swap2 "+rest); (err == nil) != sound {
			t.Errorf("swap2 %s: %v", rest, err)
		}
	}
}
