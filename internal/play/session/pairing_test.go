package session

import (
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

const grace = 30 * time.Second

// paired is a board of an event, at which both players are present.
func paired(t *testing.T, setup Setup) *rig {
	r := &rig{t: t, now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	state, err := BeginSeated(setup, []Seated{{"ana", "Ana"}, {"bo", "Bo"}}, false, words.English(), r.now)
	if err != nil {
		t.Fatal(err)
	}
	r.State = state.Paired(Pairing{Event: 1, Grace: grace}, r.now)
	return r.must(Presence{Attended: true})
}

func TestWhoeverDoesNotBeginForfeits(t *testing.T) {
	single, series := timed(setupOf("tictactoe"), "5m", 0), timed(setupOf("tictactoe"), "5m", 2)
	swap2 := timed(setupOf("gomoku"), "5m", 0)
	swap2.Swap2 = true
	for name, each := range map[string]struct {
		rig    *rig
		absent []int
	}{
		"the opener":                   {paired(t, single), []int{0}},
		"the second, with a full wait": {paired(t, single).wait(grace - time.Second).play("a1"), []int{1}},
		"both":                         {paired(t, single).leave(1), []int{0, 1}},
		"not one who has looked in":    {paired(t, single).wait(time.Millisecond).leave(1), []int{0}},
		"not one who has moved":        {paired(t, single).play("a1").leave(0), []int{1}},
		"a whole series":               {paired(t, series).play("a1"), []int{1}},
		"in the middle of an opening":  {paired(t, swap2).play("h8 h9"), []int{0}},
	} {
		r := each.rig
		if r.wait(grace - time.Second).Finished() {
			t.Errorf("%s: forfeited too soon", name)
		}
		if r.wait(time.Second); !slices.Equal(r.Absent, each.absent) || !r.Finished() || r.IsPlayed() || !r.effects.Save.Table {
			t.Errorf("%s: %v are absent, want %v; %s", name, r.Absent, each.absent, words.English().Tell(r.Status()))
		}
	}
}

func TestTheWaitCostsNoTimeAndEndsOnceBothHaveMoved(t *testing.T) {
	r := paired(t, timed(setupOf("tictactoe"), "1m", 0)).wait(grace - time.Second).play("a1").wait(grace - time.Second).play("b2")
	if left := r.wait(grace+time.Second).Game.Left(1, r.now); r.Finished() || left != time.Minute-grace-time.Second {
		t.Errorf("the opener has %v, and %v are absent", left, r.Absent)
	}
}

func TestAnEventsGameIsPlayedOnceAndToItsEnd(t *testing.T) {
	r := paired(t, timed(setupOf("tictactoe"), "5m", 0))
	r.refused(r.Action(Abort, 0), "event")
	r.play("a1 a2 b1 b2").refused(r.Action(Undo, 0), "back")
	r.play("c1").refused(r.Action(Rematch, 0), "event")
}
