package store_test

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// pairedEvent stores a Swiss whose first round is in play.
func pairedEvent(t *testing.T, db *store.Store, players int) event.Event {
	e := must(event.New("Núñez Cup", event.Terms{Game: "othello", System: event.Swiss, Rounds: 3}))
	for number := range players {
		equal(t, "adding", e.Add(event.Player{Name: fmt.Sprint("P", number+1)}), nil)
	}
	e.Created = time.Now()
	return must(db.ChangeEvent(t.Context(), must(db.CreateEvent(t.Context(), e)), (*event.Event).Pair))
}

func TestAnOlderCopyOfAnEventCatchesUp(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		ctx, first := t.Context(), pairedEvent(t, db, 5)
		copies, before := []event.Event{{ID: first.ID}, first}, first.Clone()
		for _, change := range []func(*event.Event) error{
			(*event.Event).Unpair,
			func(e *event.Event) error { return e.Withdraw(2) },
			(*event.Event).Pair,
			func(e *event.Event) error { return e.Add(event.Player{Name: "Bo", Member: "member-bo"}) },
			func(e *event.Event) error { e.Boards[1].Room = "room"; return e.Report(1, 2, event.ByDiscs(40, 24)) },
			func(e *event.Event) error { return cmp.Or(e.Withdraw(1), e.SetRounds(4)) },
		} {
			newest := must(db.ChangeEvent(ctx, first, change))
			for _, known := range copies {
				equal(t, "the event", must(db.Event(ctx, known)), newest)
			}
			equal(t, "the list", must(db.Events(ctx)), []event.Listing{newest.Listing()})
			copies = append(copies, newest)
		}
		equal(t, "the first copy", first, before)
	})
}

func TestResultsEnteredAtOnceAreAllKept(t *testing.T) {
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		ctx, stores := t.Context(), []*store.Store{storetest.Open(t, place), storetest.Open(t, place)}
		known := pairedEvent(t, stores[0], 24)
		var writers sync.WaitGroup
		for board := 1; board <= 12; board++ {
			writers.Go(func() {
				// Whoever enters the last result pairs the next round.
				_, err := stores[board%2].ChangeEvent(ctx, known, func(e *event.Event) error {
					if err := e.Report(1, board, event.ByDiscs(board, 40)); err != nil || e.InPlay() {
						return err
					}
					return e.Pair()
				})
				equal(t, "entering", err, nil)
			})
		}
		writers.Wait()
		e := must(stores[1].EventNamed(ctx, "NÚÑEZ  cup"))
		equal(t, "boards", len(e.Boards), 24)
		for _, board := range e.BoardsOf(1) {
			equal(t, "a result", board.Result, event.ByDiscs(board.Number, 40))
		}
	})
}

func TestAResultWritesOneBoard(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		known := pairedEvent(t, db, 10)
		for range 2 {
			e := must(db.ChangeEvent(t.Context(), known, func(e *event.Event) error { return e.Report(1, 2, event.ByDiscs(34, 30)) }))
			equal(t, "the revision", e.Revision, known.Revision+1)
		}
		var rows int
		equal(t, "counting", db.DB().QueryRow(`SELECT (SELECT count(*) FROM event_boards WHERE revision > $1) +
			(SELECT count(*) FROM event_players WHERE revision > $1)`, known.Revision).Scan(&rows), nil)
		equal(t, "rows written", rows, 1)
	})
}

func TestAnEventsNameIsTakenUntilItIsDeleted(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		ctx, known := t.Context(), pairedEvent(t, db, 2)
		_, err := db.CreateEvent(ctx, event.Event{Name: "núñez cup"})
		equal(t, "a second of that name is refused", words.IsBadInput(err), true)
		equal(t, "deleting", db.DeleteEvent(ctx, known.ID), nil)
		_, byID := db.Event(ctx, known)
		_, byName := db.EventNamed(ctx, known.Name)
		_, changed := db.ChangeEvent(ctx, known, (*event.Event).Unpair)
		for _, err := range []error{byID, byName, changed} {
			equal(t, "not found", errors.Is(err, event.ErrNotFound), true)
		}
		equal(t, "boards left", len(contents(t, db, "event_boards")), 0)
		equal(t, "a new id", pairedEvent(t, db, 2).ID > known.ID, true)
	})
}
