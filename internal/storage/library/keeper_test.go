package library_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// desk is a keeper's surroundings, with a store that can be made to fail.
type desk struct {
	t        *testing.T
	db       *store.Store
	time     clock.Fake
	broken   bool
	slowness time.Duration
	opened   int
	told     []string
}

func newDesk(t *testing.T) *desk { return &desk{t: t, db: storetest.Open(t, storetest.SQLite(t))} }

func (d *desk) keeper(stored store.Game) *library.Keeper {
	return &library.Keeper{
		Saved: library.Saved{Version: store.Version{Game: stored}, Round: 1}, Time: &d.time,
		Tell: func(message words.Message) { d.told = append(d.told, message.ID) },
		Open: func(context.Context) (*store.Store, error) {
			d.opened++
			if d.time.Advance(d.slowness); d.broken {
				return nil, errors.New("the disk is full")
			}
			return d.db, nil
		},
	}
}

func (d *desk) keep(keeper *library.Keeper, moves ...game.Move) {
	d.t.Helper()
	rec := record.Record{Game: "tictactoe", Start: "---/---/--- X", Players: make([]record.Player, 2), Moves: moves}
	state, err := session.Restore(session.Table{Round: 1}, rec)
	if err != nil {
		d.t.Fatal(err)
	}
	keeper.Keep(state, session.Save{Game: len(moves) > 0 || keeper.Game.ID != 0})
}

// expect checks the moves of each game in the library, and what has been said.
func (d *desk) expect(want [][]game.Move, told ...string) {
	d.t.Helper()
	var games [][]game.Move
	for stored, err := range d.db.EachGame(d.t.Context(), store.Filter{}) {
		if err != nil {
			d.t.Fatal(err)
		}
		games = append(games, stored.Record.Moves)
	}
	if !slices.EqualFunc(games, want, slices.Equal) || !slices.Equal(d.told, told) {
		d.t.Errorf("got the games %v and the messages %v, want %v and %v", games, d.told, want, told)
	}
}

func TestEmptyGameIsNotKept(t *testing.T) {
	desk := newDesk(t)
	keeper := desk.keeper(store.Game{})
	if desk.keep(keeper); desk.opened != 0 {
		t.Error("the store was opened before the first move")
	}
	desk.keep(keeper, "b2")
	desk.expect([][]game.Move{{"b2"}})
	desk.keep(keeper)
	keeper.Close()
	desk.expect(nil)
}

func TestFailureIsToldOnceAndCaughtUp(t *testing.T) {
	desk := newDesk(t)
	keeper := desk.keeper(store.Game{})
	desk.broken = true
	desk.keep(keeper, "b2")
	desk.keep(keeper, "b2", "a1")
	desk.expect(nil, "library.not-saved")
	if unsaved := keeper.Unsaved(); len(unsaved) != 1 || len(unsaved[0].Moves) != 2 {
		t.Errorf("unsaved: %+v", unsaved)
	}
	desk.broken = false
	keeper.Close()
	desk.expect([][]game.Move{{"b2", "a1"}}, "library.not-saved", "library.caught-up")
}

func TestSlowFailureDoesNotHoldUpEveryMove(t *testing.T) {
	desk := newDesk(t)
	keeper := desk.keeper(store.Game{})
	desk.broken, desk.slowness = true, time.Second
	desk.keep(keeper, "b2")
	desk.broken = false
	desk.keep(keeper, "b2", "a1")
	desk.expect(nil, "library.not-saved")
	desk.time.Advance(time.Minute)
	desk.keep(keeper, "b2", "a1", "c3")
	desk.expect([][]game.Move{{"b2", "a1", "c3"}}, "library.not-saved", "library.caught-up")
}

func TestGameResumedTwiceKeepsBothLines(t *testing.T) {
	desk := newDesk(t)
	one := desk.keeper(store.Game{})
	desk.keep(one, "b2")
	stored, err := desk.db.Game(t.Context(), one.Game.ID)
	if err != nil {
		t.Fatal(err)
	}
	other := desk.keeper(stored)
	desk.keep(one, "b2", "a1")
	desk.keep(other, "b2", "b1")
	desk.keep(other, "b2", "b1", "c3")
	desk.expect([][]game.Move{{"b2", "a1"}, {"b2", "b1", "c3"}}, "library.parted")
}

// series plays these actions of two people from a state on.
func (d *desk) series(keeper *library.Keeper, state session.State, verbs ...session.Verb) session.State {
	d.t.Helper()
	for _, verb := range verbs {
		action := state.Action(verb, 0, 1)
		action.Move = "b2"
		next, _, effects, err := session.Apply(state, action, d.time.Now())
		if state = next; err != nil {
			d.t.Fatal(err)
		}
		keeper.Keep(state, effects.Save)
	}
	return state
}

func (d *desk) beginSeries() session.State {
	setup := session.Setup{Place: session.Place{Game: "tictactoe"}, Players: make([]session.Participant, 2), Clock: "1m", Series: 4}
	state, err := session.Begin(setup, session.Visitor{Host: true}, words.English(), d.time.Now())
	if err != nil {
		d.t.Fatal(err)
	}
	return state
}

func TestASeriesCatchesUpWithEveryGame(t *testing.T) {
	desk := newDesk(t)
	keeper := desk.keeper(store.Game{})
	desk.broken = true
	state := desk.series(keeper, desk.beginSeries(), session.Move, session.Resign, session.Next, session.Resign, session.Next)
	desk.broken = false
	desk.series(keeper, state, session.Move)
	desk.expect([][]game.Move{{"b2"}, {}, {"b2"}}, "library.not-saved", "library.caught-up")
}

func TestASeriesOutlivesItsGamesInTheLibrary(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		desk := &desk{t: t, db: db}
		keeper := desk.keeper(store.Game{})
		desk.series(keeper, desk.beginSeries(), session.Resign, session.Next, session.Move)
		resumer := library.Resumer{Store: db}
		if _, err := resumer.Any(t.Context(), keeper.Game.ID-1); err != nil {
			t.Errorf("by the id of its first game: %v", err)
		}
		if err := db.DeleteGames(t.Context(), keeper.Game.ID-1, keeper.Game.ID); err != nil {
			t.Fatal(err)
		}
		resumed, err := resumer.Any(t.Context(), 0)
		if err != nil || resumed.State.Game.Ply() != 1 || resumed.State.Series().Score().Wins != [2]int{0, 1} {
			t.Fatalf("%+v, %v", resumed.State, err)
		}
		keeper.Saved = resumed.Saved
		desk.series(keeper, resumed.State, session.Resign)
		desk.expect([][]game.Move{{"b2"}})
	})
}

func TestASeriesResumedTwiceKeepsBothLines(t *testing.T) {
	desk := newDesk(t)
	one, other := desk.keeper(store.Game{}), desk.keeper(store.Game{})
	state := desk.series(one, desk.beginSeries(), session.Move)
	other.Saved = one.Saved
	desk.series(one, state, session.Resign)
	desk.series(other, state, session.Draw)
	if desk.expect([][]game.Move{{"b2"}, {"b2"}}, "library.parted"); one.Room == other.Room {
		t.Error("both lines are in one room")
	}
}

func TestALookFromElsewhereDoesNotSplitASession(t *testing.T) {
	for _, games := range []int{0, 4} {
		desk := newDesk(t)
		console, browser := desk.keeper(store.Game{}), desk.keeper(store.Game{})
		state := desk.beginSeries()
		state.Setup.Series = games
		state = desk.series(console, state, session.Move)
		browser.Saved = console.Saved
		browser.Keep(state, session.Save{Clock: true})
		desk.series(console, state, session.Resign)
		desk.expect([][]game.Move{{"b2"}})
	}
}
