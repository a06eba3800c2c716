package store_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

const (
	xWins = "a1 b1 a2 b2 a3"
	oWins = "a1 b2 c3 b1 a2 b3"
	drawn = "b2 a1 c1 a3 a2 c2 b1 b3 c3"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played is a game between Ana and Ben, or the players named.
func played(spec, moves string, names ...string) record.Record {
	if names == nil {
		names = []string{"Ana", "Ben"}
	}
	var players []record.Player
	for _, name := range names {
		players = append(players, record.Player{Name: name})
	}
	position := must(catalog.Load(spec)).Start(nil)
	rec := record.New(position, players)
	rec.Date = time.Date(2026, time.March, 1, 10, 30, 0, 0, time.UTC)
	for move := range strings.FieldsSeq(moves) {
		position = must(position.Play(game.Move(move)))
		rec.Moves = append(rec.Moves, game.Move(move))
	}
	rec.Settle(position.Outcome())
	return rec
}

func save(t testing.TB, db *store.Store, rec record.Record) store.Game {
	t.Helper()
	return must(db.SaveGame(t.Context(), store.Game{Origin: store.FromPlay, Record: rec}))
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestKeptGameLoadsWhole(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		stored := store.Game{Origin: store.FromPlay}
		keep := keeping(t.Context(), db, &stored)
		for revision, moves := range []string{"a1", "a1 b1", xWins, "a1 b1 a2"} {
			rec := played("tictactoe", moves)
			equal(t, "error", keep(rec), nil)
			want := store.Game{ID: 1, Origin: store.FromPlay, Revision: int64(revision + 1), Record: rec}
			equal(t, moves, must(db.Game(t.Context(), 1)), want)
		}
	})
}

func TestOutdatedCopyCannotOverwrite(t *testing.T) {
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		one, other := storetest.Open(t, place), storetest.Open(t, place)
		mine := save(t, one, played("tictactoe", "a1"))
		theirs := must(other.Game(t.Context(), mine.ID))
		equal(t, "the first save", keeping(t.Context(), one, &mine)(played("tictactoe", "a1 b2")), nil)
		equal(t, "the second save", keeping(t.Context(), other, &theirs)(played("tictactoe", "a1 c3")), store.ErrChanged)
		equal(t, "the game", must(other.Game(t.Context(), mine.ID)), mine)
	})
}

func TestDeletingIsAllOrNothingAndFreesNoID(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		stored := save(t, db, played("tictactoe", xWins))
		equal(t, "deleting a missing game", errors.Is(db.DeleteGames(t.Context(), stored.ID, 99), store.ErrNoGame), true)
		equal(t, "deleting", db.DeleteGames(t.Context(), stored.ID, stored.ID), nil)
		_, err := db.SaveGame(t.Context(), stored)
		equal(t, "saving a deleted game", errors.Is(err, store.ErrNoGame), true)
		equal(t, "the next id", save(t, db, stored.Record).ID, stored.ID+1)
	})
}

// keeping gives a function that saves a record as the next revision of a game.
func keeping(ctx context.Context, db *store.Store, stored *store.Game) func(record.Record) error {
	return func(rec record.Record) error {
		next := *stored
		next.Record = rec
		saved, err := db.SaveGame(ctx, next)
		if err == nil {
			*stored = saved
		}
		return err
	}
}
