package referee

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

func newRecord(t *testing.T, spec, moves string) record.Record {
	t.Helper()
	rules, err := catalog.Load(spec)
	check(t, err)
	rec := record.New(rules.Start(nil), make([]record.Player, rules.Seats()))
	_, rec.Moves, err = notation.PlayList(rules.Start(nil), moves)
	check(t, err)
	return rec
}

// open gives a state that the helpers below change in place.
func open(t *testing.T, rec record.Record) *State {
	t.Helper()
	state, err := New(rec)
	check(t, err)
	return &state
}

func undo(t *testing.T, state *State, seats ...game.Seat) {
	t.Helper()
	earlier, possible := state.Undone(seats...)
	if *state = earlier; !possible {
		t.Fatal("nothing to undo")
	}
}

func play(t *testing.T, state *State, time clock.Source, players ...player.Player) {
	t.Helper()
	next, err := Play(t.Context(), *state, players, time)
	check(t, err)
	*state = next
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantMoves(t *testing.T, state *State, want string) {
	t.Helper()
	if got := notation.List(state.Record.Moves); got != want {
		t.Fatalf("moves %q, want %q", got, want)
	}
}

func TestAMoveIsKnownWhenItComesTwice(t *testing.T) {
	state := open(t, newRecord(t, "tictactoe", "b2"))
	if !state.Repeats(1, 0, decisionOf("b2")) || state.Repeats(1, 0, decisionOf("a1")) || state.Repeats(2, 0, decisionOf("b2")) || state.Repeats(2, -1, decisionOf("a1")) {
		t.Error("only X's b2 has been played")
	}
}

func TestPassesAreMadeAndUndoneWithTheirMove(t *testing.T) {
	const opening = "d3 c3 b3 b2 f5 a3 a1"
	state := open(t, newRecord(t, "othello", opening))
	decide(t, state, "c1")
	wantMoves(t, state, opening+" c1 pass")
	other := *state
	undo(t, state, 1)
	wantMoves(t, state, "d3 c3 b3 b2 f5 a3")
	undo(t, &other)
	wantMoves(t, &other, opening)
}

func TestUndoLeavesEarlierStatesAlone(t *testing.T) {
	state := open(t, newRecord(t, "tictactoe", "a1 a2 b1 b2 c1"))
	finished := *state
	undo(t, state, 2)
	undo(t, state, 2)
	wantMoves(t, state, "a1")
	if _, possible := state.Undone(2); possible {
		t.Error("O has no move left to take back")
	}
	decide(t, state, "c3")
	if wantMoves(t, &finished, "a1 a2 b1 b2 c1"); !finished.Over() || state.Over() {
		t.Error("only the earlier state is over")
	}
	if _, possible := state.Conceded(2, record.ByResignation, time.Time{}).Undone(); possible {
		t.Error("a resignation was taken back")
	}
}

func TestHowPlayersEndAGame(t *testing.T) {
	for _, test := range []struct {
		move   game.Move
		err    error
		reason record.Reason
	}{
		{"", player.ErrResign, record.ByResignation},
		{"", errors.New("crashed"), record.ByForfeit},
		{"b2", nil, record.ByForfeit},
	} {
		state := open(t, newRecord(t, "tictactoe", "b2"))
		play(t, state, clock.System{}, nil, player.Func(func(context.Context, player.Turn) (game.Move, error) { return test.move, test.err }))
		if state.Record.Reason != test.reason || state.Record.Winner != 1 || (state.Forfeit != nil) != (test.reason == record.ByForfeit) {
			t.Errorf("%+v ended as %+v", test, state.Record)
		}
	}
}

func TestOfThreeSeatsNoOneWinsByAResignation(t *testing.T) {
	rec := open(t, newRecord(t, "cube:players=3", "")).Conceded(2, record.ByResignation, time.Time{}).Record
	if !rec.Over || rec.Winner != game.NoSeat || rec.Loser != 2 {
		t.Errorf("ended as %+v", rec)
	}
}

func TestGivenMovesEarnNoIncrement(t *testing.T) {
	rec := newRecord(t, "tictactoe", "b2 a1 c3")
	rec.Clock, rec.Given = clock.Control{Total: time.Minute, Increment: 2 * time.Second}, 2
	state := open(t, rec)
	if first, second := state.Left(1, time.Time{}), state.Left(2, time.Time{}); first != 62*time.Second || second != time.Minute {
		t.Errorf("the clocks show %v and %v", first, second)
	}
}

func TestClocksRunOnlyDuringPlayAndSurviveAResumption(t *testing.T) {
	var fake clock.Fake
	rec := newRecord(t, "tictactoe", "")
	rec.Clock = clock.Control{Total: time.Minute, Increment: 2 * time.Second}
	ctx, leave := context.WithCancel(t.Context())
	slow := player.Func(func(_ context.Context, turn player.Turn) (game.Move, error) {
		if fake.Advance(10 * time.Second); len(turn.Moves) == 1 {
			leave()
		}
		return "b2", nil
	})
	left, err := Play(ctx, *open(t, rec), []player.Player{slow, slow}, &fake)
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	later := fake.Now().Add(time.Hour)
	for _, state := range []*State{&left, open(t, left.Record)} {
		if state.Over() || state.Left(1, later) != 52*time.Second || state.Left(2, later) != 50*time.Second {
			t.Errorf("the clocks show %v and %v", state.Left(1, later), state.Left(2, later))
		}
	}
	if undo(t, &left); left.Left(1, later) != time.Minute || left.Left(2, later) != time.Minute {
		t.Errorf("after an undo the clocks show %v and %v", left.Left(1, later), left.Left(2, later))
	}
}

func TestAFlagFallsWhileThePlayerWaits(t *testing.T) {
	var fake clock.Fake
	rec := newRecord(t, "tictactoe", "")
	rec.Clock = clock.Control{Total: time.Minute}
	state := open(t, rec)
	play(t, state, &fake, player.Func(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		fake.Advance(turn.Left - time.Millisecond)
		check(t, ctx.Err())
		fake.Advance(time.Millisecond)
		return "", ctx.Err()
	}))
	if state.Record.Reason != record.ByTime || state.Record.Winner != 2 || state.Left(1, fake.Now()) != 0 {
		t.Errorf("ended as %+v", state.Record)
	}
}
