package store_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// ticking is the progress of a game whose clock starts now, with a minute left.
func ticking(now time.Time) store.Progress {
	return store.Progress{SavedAt: now, Since: now, Due: now.Add(time.Minute)}
}

func openRoom(t *testing.T, db *store.Store, now time.Time) {
	must(db.SaveRoom(t.Context(), store.RoomChange{Claim: store.Claim{Room: "room"}, Progress: ticking(now), Plan: []byte("{}"), Visitors: []string{"ana"}}))
}

func moveOn(t *testing.T, db *store.Store, from store.Version, moves, event string) (store.Version, error) {
	rec := played("tictactoe", moves)
	rec.Event = event
	return db.SaveRoom(t.Context(), store.RoomChange{Claim: store.Claim{Server: "east", Room: "room", Revision: from.Revision}, Old: from.Game, Record: rec, InLibrary: true})
}

func TestOutdatedRoomOrGameChangesNeither(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		openRoom(t, db, time.Now())
		first := must(moveOn(t, db, store.Version{Revision: 1, Game: store.Game{Origin: store.FromOnline}}, "a1", ""))
		second := must(moveOn(t, db, first, "a1 b1", ""))
		for _, outdated := range []store.Version{{Revision: first.Revision, Game: second.Game}, {Revision: second.Revision, Game: first.Game}} {
			for _, moves := range []string{"a1 c1", xWins} {
				_, err := moveOn(t, db, outdated, moves, "")
				equal(t, "the error", errors.Is(err, store.ErrChanged), true)
				equal(t, "the room", must(db.Room(t.Context(), "room", "")).Version, second)
			}
		}
	})
}

func TestNewsHoldsTheMoveIfItFits(t *testing.T) {
	db := storetest.Open(t, storetest.Postgres(t))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	heard := make(chan store.News, 8)
	go func() { _ = db.Listen(ctx, "west", func(news store.News) { heard <- news }) }()
	equal(t, "the first news", (<-heard).Room, "")
	openRoom(t, db, time.Now())
	known := store.Version{Revision: 1, Game: store.Game{Origin: store.FromOnline}}
	for _, test := range []struct {
		moves, event string
		held         bool
	}{{"a1", "", false}, {"a1 b1", "", true}, {"a1 b1 c1", strings.Repeat("x", 8000), false}} {
		next, news := must(moveOn(t, db, known, test.moves, test.event)), <-heard
		told, held := news.After(known)
		if equal(t, "the news of "+test.moves, []any{news.Room, held}, []any{"room", test.held}); held {
			equal(t, "the version", told, next)
		}
		_, twice := news.After(next)
		equal(t, "old news", twice, false)
		known = next
	}
	equal(t, "deleting", db.DeleteGames(t.Context(), known.Game.ID), nil)
	equal(t, "the news of that", (<-heard).Room, "room")
}

func TestClocksGetBackOnlyTimeWithoutAnyServer(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		began := time.Unix(1_800_000_000, 0)
		beat := func(server string, second int, returning bool) store.Heartbeat {
			return must(db.Beat(t.Context(), server, began.Add(time.Duration(second)*time.Second), returning))
		}
		openRoom(t, db, began)
		beat("east", 10, false)
		equal(t, "beside a living server", beat("west", 11, true).Outage, 0)
		equal(t, "after all were cut off", beat("west", 111, true).Outage, 100*time.Second)
		equal(t, "for the second to return", beat("east", 112, true), store.Heartbeat{Forgotten: true})
		equal(t, "the clock's start", must(db.Room(t.Context(), "room", "")).Since.Sub(began), 100*time.Second)
		equal(t, "due a second early", len(beat("east", 159, false).Due), 0)
		equal(t, "due in time", beat("east", 160, false).Due, []string{"room"})
	})
}
