package store_test

import (
	"slices"
	"testing"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestOthersNamesDoNotChangeWhatAVisitorFinds(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		own, closer := played("tictactoe", xWins, "Ana Lopez", "Benjamin"), played("tictactoe", "b2", "Ana", "Ben")
		own.Event, closer.Event = "Spring Cup", "Cup"
		importAs(t, db, "guest", "", own)
		importAs(t, db, "other", "", closer)
		filters := []store.Filter{{Visitor: "guest", Player: "ana"}, {Visitor: "guest", Player: "ben"}, {Visitor: "guest", Event: "cup"}}
		for _, filter := range filters {
			equal(t, "beside another's game", idsOf(must(db.Games(t.Context(), filter, 0, 10))), []int64{1})
			equal(t, "with standings", len(must(db.Standings(t.Context(), filter))) > 0, true)
		}
		importAs(t, db, "guest", "", closer)
		for _, filter := range filters {
			equal(t, "beside one's own", idsOf(must(db.Games(t.Context(), filter, 0, 10))), []int64{3})
		}
	})
}

func TestTheHostsImportIsNoVisitorsToReadOrDelete(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		bare, noted := played("tictactoe", xWins), played("tictactoe", xWins)
		noted.Notes = []record.Note{{Ply: 1, Comment: "for the final"}}
		importAs(t, db, "guest", "", bare)
		importAs(t, db, "", "", noted)
		importAs(t, db, "", "", noted)
		equal(t, "the guest's notes", len(must(db.Game(t.Context(), 1)).Record.Notes), 0)
		equal(t, "deleted", must(db.DeleteListed(t.Context(), store.Filter{Visitor: "guest"})), 1)
		equal(t, "what is left", allRecords(t, db), []record.Record{noted})
	})
}

func TestTheHostsNotesStayOutOfAVisitorsGame(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		for name, visitors := range map[string][]string{"Ana": {"guest"}, "Bo": {store.TheHost, "browser", "guest"}, "Cy": {store.TheHost, "browser"}, "Di": nil} {
			rec := played("tictactoe", xWins, name)
			id := save(t, db, rec).ID
			equal(t, "sharing", db.Write(t.Context(), func(tx *store.Tx) error { return tx.ShareGame(id, visitors...) }), nil)
			rec.Notes = []record.Note{{Ply: 1, Comment: "for the final"}}
			importAs(t, db, "", "", rec)
			equal(t, name+"'s game has the notes", len(must(db.Game(t.Context(), id)).Record.Notes) > 0, !slices.Contains(visitors, "guest"))
		}
	})
}
