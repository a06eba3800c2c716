package referee

import (
	"context"
	"errors"
	"slices"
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
	account := record.New(rules.Start(nil), make([]record.Player, rules.Seats()))
	_, account.Moves, err = notation.PlayList(rules.Start(nil), moves)
	check(t, err)
	return account
}

func open(t *testing.T, account record.Record, options Options) *Referee {
	t.Helper()
	judge, err := New(account, options)
	check(t, err)
	return judge
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantMoves(t *testing.T, judge *Referee, want string) {
	t.Helper()
	if got := notation.List(judge.State().Record.Moves); got != want {
		t.Fatalf("moves %q, want %q", got, want)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("error %v, want %v", got, want)
	}
}

func both(move player.Func) []player.Player { return []player.Player{move, move} }

func TestObserversHearEachChangeAfterItIsKept(t *testing.T) {
	var kept record.Record
	judge := open(t, newRecord(t, "tictactoe", ""), Options{Keep: func(account record.Record) error { kept = account; return nil }})
	var kinds []Kind
	judge.Observe(func(event Event) {
		kinds = append(kinds, event.Kind)
		if len(kept.Moves) != event.State.Ply() {
			t.Errorf("ply %d was shown before it was kept", event.State.Ply())
		}
	})
	check(t, judge.Run(t.Context(), both(player.Dumb().Move)))
	if want := append([]Kind{Began}, slices.Repeat([]Kind{Moved}, 7)...); !slices.Equal(kinds, want) {
		t.Errorf("events %v, want %v", kinds, want)
	}
	if !kept.Over || kept.Winner != 1 || kept.Reason != record.ByRules {
		t.Errorf("kept %+v", kept)
	}
}

func TestAMoveThatCannotBeKeptDoesNotHappen(t *testing.T) {
	full := errors.New("disk full")
	judge := open(t, newRecord(t, "tictactoe", ""), Options{Keep: func(record.Record) error { return full }})
	wantError(t, judge.Play(1, 0, "b2"), full)
	wantError(t, judge.Run(t.Context(), both(player.Dumb().Move)), full)
	wantMoves(t, judge, "")
}

func TestAMoveIsSafeToSendTwice(t *testing.T) {
	judge := open(t, newRecord(t, "tictactoe", ""), Options{})
	check(t, judge.Play(1, 0, "b2"))
	check(t, judge.Play(1, 0, "b2"))
	wantError(t, judge.Play(1, 0, "a1"), ErrOutOfTurn)
	wantError(t, judge.Play(2, 0, "b2"), ErrOutOfTurn)
	wantError(t, judge.Play(1, 1, "a1"), ErrOutOfTurn)
	wantError(t, judge.Play(2, -1, "a1"), ErrOutOfTurn)
	wantMoves(t, judge, "b2")
}

func TestPassesAreMadeAndUndoneWithTheirMove(t *testing.T) {
	const opening = "d3 c3 b3 b2 f5 a3 a1"
	judge := open(t, newRecord(t, "othello", opening), Options{})
	check(t, judge.Play(2, 7, "c1"))
	wantMoves(t, judge, opening+" c1 pass")
	check(t, judge.Undo(1))
	wantMoves(t, judge, "d3 c3 b3 b2 f5 a3")
	check(t, judge.Redo())
	check(t, judge.Undo())
	wantMoves(t, judge, opening)
}

func TestUndoAndRedo(t *testing.T) {
	judge := open(t, newRecord(t, "tictactoe", "a1 a2 b1 b2 c1"), Options{})
	finished := judge.State()
	check(t, judge.Undo(2))
	check(t, judge.Undo(2))
	wantMoves(t, judge, "a1")
	wantError(t, judge.Undo(2), ErrNothingToUndo)
	check(t, judge.Redo())
	check(t, judge.Play(2, 3, "c1"))
	wantError(t, judge.Redo(), ErrNothingToRedo)
	if got := notation.List(finished.Record.Moves); got != "a1 a2 b1 b2 c1" || !finished.Over() || judge.State().Over() {
		t.Errorf("an earlier state was changed to %q", got)
	}
	check(t, judge.Resign(2))
	wantError(t, judge.Undo(), ErrNothingToUndo)
	wantError(t, judge.Resign(1), ErrOver)
}

func TestAnUndoCallsOffTheThinkingPlayer(t *testing.T) {
	judge := open(t, newRecord(t, "tictactoe", "b2"), Options{})
	thinker := player.Func(func(ctx context.Context, _ player.Turn) (game.Move, error) {
		check(t, judge.Undo())
		<-ctx.Done()
		return "a1", nil
	})
	check(t, judge.Step(t.Context(), both(thinker)))
	wantMoves(t, judge, "")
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
		judge := open(t, newRecord(t, "tictactoe", "b2"), Options{})
		check(t, judge.Run(t.Context(), both(func(context.Context, player.Turn) (game.Move, error) { return test.move, test.err })))
		state := judge.State()
		if state.Record.Reason != test.reason || state.Record.Winner != 1 || (state.Forfeit != nil) != (test.reason == record.ByForfeit) {
			t.Errorf("%+v ended as %+v", test, state.Record)
		}
	}
}

func TestOfThreeSeatsNoOneWinsByAResignation(t *testing.T) {
	judge := open(t, newRecord(t, "cube:players=3", ""), Options{})
	check(t, judge.Resign(2))
	if account := judge.State().Record; !account.Over || account.Winner != game.NoSeat || account.Loser != 2 {
		t.Errorf("ended as %+v", account)
	}
}

func TestClocksRunOnlyDuringPlayAndSurviveAResumption(t *testing.T) {
	var fake clock.Fake
	var kept record.Record
	account := newRecord(t, "tictactoe", "")
	account.Clock = clock.Control{Total: time.Minute, Increment: 2 * time.Second}
	judge := open(t, account, Options{Time: &fake, Keep: func(account record.Record) error { kept = account; return nil }})
	wantError(t, judge.Run(t.Context(), both(func(_ context.Context, turn player.Turn) (game.Move, error) {
		fake.Advance(10 * time.Second)
		if len(turn.Moves) == 1 {
			return "", ErrLeft
		}
		return "b2", nil
	})), ErrLeft)
	fake.Advance(time.Hour)
	for _, state := range []State{judge.State(), open(t, kept, Options{Time: &fake}).State()} {
		if state.Over() || state.Left(1) != 52*time.Second || state.Left(2) != 50*time.Second {
			t.Errorf("the clocks show %v and %v", state.Left(1), state.Left(2))
		}
	}
	check(t, judge.Undo())
	if state := judge.State(); state.Left(1) != time.Minute || state.Left(2) != time.Minute {
		t.Errorf("after an undo the clocks show %v and %v", state.Left(1), state.Left(2))
	}
}

func TestAFlagFallsWhileThePlayerWaits(t *testing.T) {
	var fake clock.Fake
	account := newRecord(t, "tictactoe", "")
	account.Clock = clock.Control{Total: time.Minute}
	judge := open(t, account, Options{Time: &fake})
	check(t, judge.Run(t.Context(), both(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		fake.Advance(turn.Left - time.Millisecond)
		check(t, ctx.Err())
		fake.Advance(time.Millisecond)
		return Remote{}.Move(ctx, turn)
	})))
	if state := judge.State(); state.Record.Reason != record.ByTime || state.Record.Winner != 2 || state.Left(1) != 0 {
		t.Errorf("ended as %+v", state.Record)
	}
}
