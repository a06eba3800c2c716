package store_test

import (
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// The fixtures are never made anew: they stand for what is on people's disks.
// Beside the records, this pins the stored hashes and the canonical forms.
func TestVersion1DatabaseOpensWhole(t *testing.T) {
	place := storetest.SQLite(t)
	equal(t, "copying", os.WriteFile(filepath.Join(place.Folder, store.FileName), must(os.ReadFile("testdata/version1.db")), 0o600), nil)
	db := storetest.Open(t, place)
	var records []record.Record
	for line := range strings.Lines(string(must(os.ReadFile("testdata/version1.jsonl")))) {
		var rec record.Record
		equal(t, "reading", json.Unmarshal([]byte(line), &rec), nil)
		records = append(records, rec)
		equal(t, "the record", must(db.Game(t.Context(), int64(len(records)))).Record, rec)
		if rec.Over {
			found := explore(t, db, must(rec.Replay())[1])
			equal(t, "the explorer's second move", len(found) == 1 && slices.Contains(append(found[0].Same, found[0].Move), rec.Moves[1]), true)
		}
	}
	equal(t, "added and known", importFiles(t, db, records), [2]int{0, 4})
	equal(t, "the game to resume", must(db.LastUnfinished(t.Context())).ID, 2)
	equal(t, "a player's games", idsOf(must(db.Games(t.Context(), store.Filter{Player: "nunez"}, 0, 9))), []int64{3})
	equal(t, "deleting", db.DeleteGames(t.Context(), 1, 2, 3, 4), nil)
	equal(t, "the next id", save(t, db, records[0]).ID, 5)
}

func TestAnUnreadableRoomOrSeriesDoesNotKeepALibraryShut(t *testing.T) {
	open := func(damage string) (games, rooms int) {
		place := storetest.SQLite(t)
		path := filepath.Join(place.Folder, store.FileName)
		equal(t, "copying", os.WriteFile(path, must(os.ReadFile("testdata/version6-midway.db")), 0o600), nil)
		old := must(sql.Open("sqlite", path))
		must(old.Exec(damage))
		equal(t, "closing", old.Close(), nil)
		counts := storetest.Open(t, place).DB().QueryRow(`SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM rooms)`)
		equal(t, "counting", counts.Scan(&games, &rooms), nil)
		return games, rooms
	}
	allGames, allRooms := open(`SELECT 1`)
	for _, damage := range []string{
		`UPDATE rooms SET plan = '{' WHERE id = (SELECT min(id) FROM rooms)`,
		`UPDATE rooms SET plan = '{}' WHERE id = (SELECT min(id) FROM rooms)`,
		`UPDATE games SET record = 'x' WHERE id = (SELECT max(game_id) FROM rooms)`,
		`UPDATE series SET terms = '[' WHERE id = 1`,
		`UPDATE series_games SET record = 'x' WHERE series_id = 1 AND number = 0`,
	} {
		games, rooms := open(damage)
		equal(t, damage, [2]int{games, rooms}, [2]int{allGames, allRooms - 1})
	}
}
