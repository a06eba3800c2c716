package store_test

import (
	"slices"
	"testing"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func importAs(t *testing.T, db *store.Store, visitor, name string, records ...record.Record) {
	t.Helper()
	_, _, err := db.ImportFile(t.Context(), visitor, name, slices.Values(records))
	equal(t, "importing", err, nil)
}

func allRecords(t *testing.T, db *store.Store) (records []record.Record) {
	t.Helper()
	for stored, err := range db.EachGame(t.Context(), store.Filter{}) {
		equal(t, "listing", err, nil)
		records = append(records, stored.Record)
	}
	return records
}

func TestUndoingAnImportLeavesTheLibraryAsItWas(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		bare, same, added := played("tictactoe", xWins, "#1", "#2"), played("tictactoe", "b2"), played("tictactoe", "a1 b2")
		bare.Notes = []record.Note{{Ply: 1, Comment: "mine"}}
		importAs(t, db, "", "", bare, same)
		before, counts := allRecords(t, db), explore(t, db, after("tictactoe", ""))

		named, fuller := played("tictactoe", xWins, "Eva", "Max"), added
		named.Notes = []record.Note{{Ply: 1, Comment: "theirs"}}
		importAs(t, db, "", "both", named, same, added)
		named.Event, fuller.Event = "Final", "Final"
		importAs(t, db, "", "both", named, fuller)
		equal(t, "Eva's games", must(db.CountGames(t.Context(), store.Filter{Player: "Eva"})), 1)

		equal(t, "undone by someone else", must(db.UndoImport(t.Context(), "guest", "both")), 0)
		equal(t, "deleted", must(db.UndoImport(t.Context(), "", "both")), 1)
		equal(t, "deleted the second time", must(db.UndoImport(t.Context(), "", "both")), 0)
		equal(t, "the records", allRecords(t, db), before)
		equal(t, "the explorer", explore(t, db, after("tictactoe", "")), counts)
		equal(t, "Eva's games afterwards", must(db.CountGames(t.Context(), store.Filter{Player: "Eva"})), 0)
	})
}

func TestUndoingAnImportKeepsWhatCameLater(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rec := played("tictactoe", xWins)
		importAs(t, db, "", "first", rec, played("tictactoe", "b2"))
		equal(t, "deleting", db.DeleteGames(t.Context(), 2), nil)
		rec.Event = "Final"
		importAs(t, db, "", "second", rec)
		equal(t, "deleted", must(db.UndoImport(t.Context(), "", "first")), 0)
		equal(t, "the event", must(db.Game(t.Context(), 1)).Record.Event, "Final")
	})
}

func TestDeleteListedTakesOnlyWhatPassesTheFilter(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		evas, other := played("tictactoe", xWins, "Eva", "Max"), played("tictactoe", "b2")
		importAs(t, db, "", "", append(slices.Repeat([]record.Record{evas}, 60), other)...)
		importAs(t, db, "guest", "", evas, other)
		equal(t, "the guest's", must(db.DeleteListed(t.Context(), store.Filter{Player: "Eva", Visitor: "guest"})), 1)
		equal(t, "the host's", must(db.DeleteListed(t.Context(), store.Filter{Player: "Eva"})), 60)
		equal(t, "left", must(db.CountGames(t.Context(), store.Filter{})), 2)
	})
}
