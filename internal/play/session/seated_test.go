package session

import (
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

func beginRated(t *testing.T, setup Setup) *rig {
	r := &rig{t: t, now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	var err error
	if r.State, err = BeginSeated(setup, []Seated{{"ana", "Ana"}, {"bo", "Bo"}}, true, words.English(), r.now); err != nil {
		t.Fatal(err)
	}
	return r.must(Presence{Attended: true})
}

func (r *rig) expectPoints(first, second float64) {
	r.t.Helper()
	if points, decided := r.Points(); points != [2]float64{first, second} || decided != (first+second > 0) {
		r.t.Errorf("the points are %v, %v; want %v and %v", points, decided, first, second)
	}
}

func TestWhatMayBeRated(t *testing.T) {
	for _, test := range []struct {
		game, clock, rule string
		games             int
		refusal           string
	}{
		{game: "othello", clock: "5m"},
		{game: "tictactoe", clock: "5m"},
		{game: "renju", clock: "5m"},
		{game: "gomoku:rule=standard", clock: "5m"},
		{game: "gomoku", clock: "5m", rule: "swap2"},
		{game: "cube", clock: "5m", games: 2},
		{game: "othello", refusal: "needs a clock"},
		{game: "othello:handicap=1", clock: "5m", refusal: "handicap"},
		{game: "othello", clock: "5m", games: 4, refusal: "two games"},
		{game: "cube:players=3", clock: "5m", refusal: "two players"},
		{game: "cube", clock: "5m", refusal: "force a win"},
		{game: "five", clock: "5m", refusal: "force a win"},
		{game: "gomoku", clock: "5m", refusal: "force a win"},
		{game: "tictactoe:size=4", clock: "5m", refusal: "force a win"},
	} {
		setup := timed(setupOf(test.game), test.clock, test.games)
		setup.OpeningRule = test.rule
		if err := setup.CheckRated(); (err == nil) != (test.refusal == "") || err != nil && !strings.Contains(err.Error(), test.refusal) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}

func TestRatedGameHasNoTakebackOrHint(t *testing.T) {
	r := beginRated(t, timed(setupOf("tictactoe"), "1m", 0)).play("b2 a1")
	r.refused(r.Action(Undo, 1), "taken back")
	r.refused(r.Action(Redo, 0), "")
	if r.Allow([]int{0}, Hint) == nil {
		t.Error("a hint is allowed")
	}
	r.expectPoints(0, 0)
	r.do(Resign, 0).expectPoints(0, 1)
	r.do(Rematch, 0).do(Rematch, 1).play("b2 a1").do(Resign, 0).expectPoints(0, 1)
	r.do(Rematch, 0).do(Rematch, 1).play("b2 a1").do(Draw, 0).do(Draw, 1).expectPoints(0.5, 0.5)
	r.do(Rematch, 0).do(Rematch, 1).do(Abort, 0).expectPoints(0, 0)
}

func TestNobodyWalksOutOfARatedSeries(t *testing.T) {
	r := beginRated(t, timed(setupOf("tictactoe"), "1m", 2)).play("b2 a1 b1 c1 b3")
	r.expectPoints(0, 0)
	r.refused(r.Action(End, 1), "cannot be done")
	if r.wait(Interval); r.Round != 2 || !r.Game.Running() {
		t.Fatalf("after the interval it is game %d, with the clock running: %v", r.Round, r.Game.Running())
	}
	r.refused(r.Action(Abort, 1), "cannot be called off")
	if r.wait(time.Minute); r.Game.Record.Reason != record.ByTime {
		t.Errorf("the second game ended by %q", r.Game.Record.Reason)
	}
	r.expectPoints(1, 0)

	// Each wins as the opener, and Bo, who opens this series, does it sooner.
	r.do(Rematch, 0).do(Rematch, 1).play("b2 a1 b1 c1 b3").wait(Interval).play("a1 b1 c1 b2 a2 c3 a3").expectPoints(0, 1)

	if r.do(Rematch, 0).do(Rematch, 1).do(Abort, 1); !r.Finished() {
		t.Error("a series that was called off goes on")
	}
	r.expectPoints(0, 0)
}

func TestDaysAMove(t *testing.T) {
	const day = 24 * time.Hour
	r := beginRated(t, timed(setupOf("tictactoe"), "3d/move", 0)).play("b2 a1").wait(2*day).play("b1").do(Draw, 0).leave(0).wait(2 * day)
	if first, second := r.Game.Left(1, r.now), r.Game.Left(2, r.now); first != 3*day || second != day {
		t.Errorf("the clocks show %v and %v", first, second)
	}
	r.refused(Action{Verb: Claim, Choice: ClaimWin, Round: 1, By: []int{1}}, "can be claimed only")
	if r.Offer == nil {
		t.Error("the offer of a draw has lapsed")
	}
	r.play("b3").wait(3*day-time.Second).expectPoints(0, 0)
	r.wait(time.Second).expectPoints(0, 1)
}
