package roster

import (
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
)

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
