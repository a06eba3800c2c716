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
	return library.NewKeeper(func(context.Context) (*store.Store, error) {
		d.opened++
		if d.time.Advance(d.slowness); d.broken {
			return nil, errors.New("the disk is full")
		}
		return d.db, nil
	}, stored, &d.time, func(message words.Message) { d.told = append(d.told, message.ID) })
}

func (d *desk) keep(keeper *library.Keeper, moves ...game.Move) {
	d.t.Helper()
	rec := record.Record{Game: "tictactoe", Start: "---/---/--- X", Players: make([]record.Player, 2), Moves: moves}
	if err := keeper.Keep(rec); err != nil {
		d.t.Fatal(err)
	}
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
	stored, err := desk.db.Game(t.Context(), one.ID())
	if err != nil {
		t.Fatal(err)
	}
	other := desk.keeper(stored)
	desk.keep(one, "b2", "a1")
	desk.keep(other, "b2", "b1")
	desk.keep(other, "b2", "b1", "c3")
	desk.expect([][]game.Move{{"b2", "a1"}, {"b2", "b1", "c3"}}, "library.parted")
}
