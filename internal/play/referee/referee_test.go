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
	rec := record.New(rules.Start(nil), make([]record.Player, rules.Seats()))
	_, rec.Moves, err = notation.PlayList(rules.Start(nil), moves)
	check(t, err)
	return rec
}

func open(t *testing.T, rec record.Record, options Options) *Referee {
	t.Helper()
	ref, err := New(rec, options)
	check(t, err)
	return ref
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantMoves(t *testing.T, ref *Referee, want string) {
	t.Helper()
	if got := notation.List(ref.State().Record.Moves); got != want {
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
	ref := open(t, newRecord(t, "tictactoe", ""), Options{Keep: func(rec record.Record) error { kept = rec; return nil }})
	var kinds []Kind
	ref.Observe(func(event Event) {
		kinds = append(kinds, event.Kind)
		if len(kept.Moves) != event.State.Ply() {
			t.Errorf("ply %d was shown before it was kept", event.State.Ply())
		}
	})
	check(t, ref.Run(t.Context(), both(player.Dumb().Move)))
	if want := append([]Kind{Began}, slices.Repeat([]Kind{Moved}, 7)...); !slices.Equal(kinds, want) {
		t.Errorf("events %v, want %v", kinds, want)
	}
	if !kept.Over || kept.Winner != 1 || kept.Reason != record.ByRules {
		t.Errorf("kept %+v", kept)
	}
}

func TestAMoveThatCannotBeKeptDoesNotHappen(t *testing.T) {
	full := errors.New("disk full")
	ref := open(t, newRecord(t, "tictactoe", ""), Options{Keep: func(record.Record) error { return full }})
	wantError(t, ref.Play(1, 0, "b2"), full)
	wantError(t, ref.Run(t.Context(), both(player.Dumb().Move)), full)
	wantMoves(t, ref, "")
}

func TestAMoveIsSafeToSendTwice(t *testing.T) {
	ref := open(t, newRecord(t, "tictactoe", ""), Options{})
	check(t, ref.Play(1, 0, "b2"))
	check(t, ref.Play(1, 0, "b2"))
	wantError(t, ref.Play(1, 0, "a1"), ErrOutOfTurn)
	wantError(t, ref.Play(2, 0, "b2"), ErrOutOfTurn)
	wantError(t, ref.Play(1, 1, "a1"), ErrOutOfTurn)
	wantError(t, ref.Play(2, -1, "a1"), ErrOutOfTurn)
	wantMoves(t, ref, "b2")
}

func TestPassesAreMadeAndUndoneWithTheirMove(t *testing.T) {
	const opening = "d3 c3 b3 b2 f5 a3 a1"
	ref := open(t, newRecord(t, "othello", opening), Options{})
	check(t, ref.Play(2, 7, "c1"))
	wantMoves(t, ref, opening+" c1 pass")
	check(t, ref.Undo(1))
	wantMoves(t, ref, "d3 c3 b3 b2 f5 a3")
	check(t, ref.Redo())
	check(t, ref.Undo())
	wantMoves(t, ref, opening)
}

func TestUndoAndRedo(t *testing.T) {
	ref := open(t, newRecord(t, "tictactoe", "a1 a2 b1 b2 c1"), Options{})
	finished := ref.State()
	check(t, ref.Undo(2))
	check(t, ref.Undo(2))
	wantMoves(t, ref, "a1")
	wantError(t, ref.Undo(2), ErrNothingToUndo)
	check(t, ref.Redo())
	check(t, ref.Play(2, 3, "c1"))
	wantError(t, ref.Redo(), ErrNothingToRedo)
	if got := notation.List(finished.Record.Moves); got != "a1 a2 b1 b2 c1" || !finished.Over() || ref.State().Over() {
		t.Errorf("an earlier state was changed to %q", got)
	}
	check(t, ref.Resign(2))
	wantError(t, ref.Undo(), ErrNothingToUndo)
	wantError(t, ref.Resign(1), ErrOver)
}

func TestAnUndoCallsOffTheThinkingPlayer(t *testing.T) {
	ref := open(t, newRecord(t, "tictactoe", "b2"), Options{})
	thinker := player.Func(func(ctx context.Context, _ player.Turn) (game.Move, error) {
		check(t, ref.Undo())
		<-ctx.Done()
		return "a1", nil
	})
	check(t, ref.Step(t.Context(), both(thinker)))
	wantMoves(t, ref, "")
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
		ref := open(t, newRecord(t, "tictactoe", "b2"), Options{})
		check(t, ref.Run(t.Context(), both(func(context.Context, player.Turn) (game.Move, error) { return test.move, test.err })))
		state := ref.State()
		if state.Record.Reason != test.reason || state.Record.Winner != 1 || (state.Forfeit != nil) != (test.reason == record.ByForfeit) {
			t.Errorf("%+v ended as %+v", test, state.Record)
		}
	}
}

func TestOfThreeSeatsNoOneWinsByAResignation(t *testing.T) {
	ref := open(t, newRecord(t, "cube:players=3", ""), Options{})
	check(t, ref.Resign(2))
	if rec := ref.State().Record; !rec.Over || rec.Winner != game.NoSeat || rec.Loser != 2 {
		t.Errorf("ended as %+v", rec)
	}
}

func TestClocksRunOnlyDuringPlayAndSurviveAResumption(t *testing.T) {
	var fake clock.Fake
	var kept record.Record
	rec := newRecord(t, "tictactoe", "")
	rec.Clock = clock.Control{Total: time.Minute, Increment: 2 * time.Second}
	ref := open(t, rec, Options{Time: &fake, Keep: func(rec record.Record) error { kept = rec; return nil }})
	wantError(t, ref.Run(t.Context(), both(func(_ context.Context, turn player.Turn) (game.Move, error) {
		fake.Advance(10 * time.Second)
		if len(turn.Moves) == 1 {
			return "", ErrLeft
		}
		return "b2", nil
	})), ErrLeft)
	fake.Advance(time.Hour)
	for _, state := range []State{ref.State(), open(t, kept, Options{Time: &fake}).State()} {
		if state.Over() || state.Left(1) != 52*time.Second || state.Left(2) != 50*time.Second {
			t.Errorf("the clocks show %v and %v", state.Left(1), state.Left(2))
		}
	}
	check(t, ref.Undo())
	if state := ref.State(); state.Left(1) != time.Minute || state.Left(2) != time.Minute {
		t.Errorf("after an undo the clocks show %v and %v", state.Left(1), state.Left(2))
	}
}

func TestAFlagFallsWhileThePlayerWaits(t *testing.T) {
	var fake clock.Fake
	rec := newRecord(t, "tictactoe", "")
	rec.Clock = clock.Control{Total: time.Minute}
	ref := open(t, rec, Options{Time: &fake})
	check(t, ref.Run(t.Context(), both(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		fake.Advance(turn.Left - time.Millisecond)
		check(t, ctx.Err())
		fake.Advance(time.Millisecond)
		return Remote{}.Move(ctx, turn)
	})))
	if state := ref.State(); state.Record.Reason != record.ByTime || state.Record.Winner != 2 || state.Left(1) != 0 {
		t.Errorf("ended as %+v", state.Record)
	}
}
