package store_test

import (
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestAGameIsFoundByItsRecord(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rec := played("tictactoe", xWins, "Ana", "Bo")
		rec.Date = time.Unix(1e9, 0)
		later, others := rec, played("tictactoe", xWins, "Cy", "Bo")
		later.Date, others.Date = rec.Date.Add(time.Minute), rec.Date
		id := save(t, db, rec).ID
		save(t, db, later)
		equal(t, "among games of the same moves", must(db.FindGame(t.Context(), rec)), id)
		equal(t, "of other players", must(db.FindGame(t.Context(), others)), 0)
	})
}
