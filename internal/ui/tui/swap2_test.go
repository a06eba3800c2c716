package tui

import (
	"testing"

	"github.com/parlor-games/parlor/internal/play/session"
)

func swap2Of(players ...string) session.Setup {
	setup := setupOf("five", "", players...)
	setup.Swap2 = true
	return setup
}

func TestTheKeyboardFollowsItsPlayerThroughSwap2(t *testing.T) {
	r := newRig(t, Play(swap2Of("dumb", ana)))
	r.sees("Choose a side").keys("t").sees("Take").click("Take Black", 0, 0).sees("Ana (Black) to move.")
	r.keys("u").sees("Choose a side").keys("a").sees("stone 4").keys("e5 enter").sees("stone 5").keys("e6 enter")
	r.sees("Ana (White) to move.").keys("x y").sees("Ana (White) resigns.")
	r.keys("n").sees("Swap2: Ana to set stone 1")
}

func TestTheFormOffersSwap2OnlyWhereItFits(t *testing.T) {
	r := newRig(t, Setup(draftOf("five")))
	r.keys("up up up right").sees("picks a side").keys("enter").sees("Swap2: Player 1 to set")
	newRig(t, Setup(session.Setup{OpeningRule: "swap2"})).keys("enter").sees("Moves")
}

func TestAHintForAStoneGoesWithTheChoiceBeforeIt(t *testing.T) {
	r := newRig(t, Play(swap2Of("dumb", ana)))
	g := r.top().(*localGame)
	r.sees("Choose a side").keys("a").sees("stone 4").keys("t").until("the hint", func() bool { return len(g.picker.hints) > 0 })
	if r.keys("u").sees("Choose a side"); len(g.picker.hints) > 0 {
		t.Error("the board still shows the hint")
	}
}

func TestANumberIsDeclaredAndMovesAreOfferedAndPicked(t *testing.T) {
	setup := setupOf("renju", "", "dumb", ana)
	setup.OpeningRule = "soosyrv8"
	r := newRig(t, Play(setup))
	r.sees("Choose a side").keys("w").sees("anywhere").keys("a1 enter").sees("Declare the number").keys("2")
	r.sees("to pick one").keys("m5 enter").sees("m5 was not offered").keys("b1 enter").sees("Ana (White) to move.")
	r.keys("u").sees("to pick one").keys("u").sees("Declare the number")
}
