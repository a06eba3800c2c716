package store_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// importFiles gives the number of games added, and of those known.
func importFiles(t testing.TB, db *store.Store, files ...[]record.Record) [2]int {
	t.Helper()
	into := db.NewImport()
	for _, file := range files {
		into.NextFile()
		for _, rec := range file {
			equal(t, "adding", into.Add(t.Context(), rec), nil)
		}
	}
	equal(t, "flushing", into.Flush(t.Context()), nil)
	return [2]int{into.Added, into.Known}
}

func TestImportTellsCopiesFromOtherGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		final := played("tictactoe", xWins)
		final.Event = "Final"
		rematch, elsewhere, bare, byDay := on("2026-03-02", final), final, on("", played("tictactoe", xWins)), on("2026-03-01", final)
		elsewhere.Event, byDay.Precision = "Friendly", record.ToDay
		file := []record.Record{final, final, played("tictactoe", xWins, "Eva", "Ben")}
		equal(t, "one file twice", importFiles(t, db, file, file), [2]int{3, 3})
		equal(t, "once more", importFiles(t, db, file), [2]int{0, 3})
		equal(t, "copies that say less", importFiles(t, db, []record.Record{bare, byDay}), [2]int{0, 2})
		equal(t, "other games with these moves", importFiles(t, db, []record.Record{rematch, elsewhere}), [2]int{2, 0})
		equal(t, "counts", must(db.Explore(t.Context(), after("tictactoe", "a1")))[0].Losses, 5)
	})
}

func TestImportKnowsRepeatsAcrossFlushes(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rec := played("tictactoe", "b2")
		importFiles(t, db, slices.Repeat([]record.Record{rec}, 3))
		into := db.NewImport()
		for range 5 {
			equal(t, "adding", into.Add(t.Context(), rec), nil)
			equal(t, "flushing", into.Flush(t.Context()), nil)
		}
		equal(t, "added and known", [2]int{into.Added, into.Known}, [2]int{2, 3})
		equal(t, "games without a result", must(db.Explore(t.Context(), after("tictactoe", "")))[0].Games, 5)
	})
}

func TestTwoImportsOfOneFileAddItOnce(t *testing.T) {
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		file := slices.Repeat([]record.Record{played("tictactoe", xWins), played("tictactoe", drawn)}, 20)
		one, other := storetest.Open(t, place), storetest.Open(t, place)
		var group sync.WaitGroup
		group.Go(func() { importFiles(t, one, file) })
		group.Go(func() { importFiles(t, other, file) })
		group.Wait()
		var back []record.Record
		for stored, err := range one.EachGame(t.Context(), store.Filter{}) {
			equal(t, "reading", err, nil)
			back = append(back, stored.Record)
		}
		equal(t, "the library", back, file)
	})
}
