package store_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// unwritable is a copy of a library's files beside which SQLite cannot make its
// shared memory, as on a full or read-only disk. Permissions would not stop root.
func unwritable(t *testing.T, file string, suffixes ...string) store.Place {
	place := storetest.SQLite(t)
	target := filepath.Join(place.Folder, store.FileName)
	for _, suffix := range append(suffixes, "") {
		equal(t, "copying", os.WriteFile(target+suffix, must(os.ReadFile(file+suffix)), 0o600), nil)
	}
	if os.Symlink("nowhere/shm", target+"-shm") != nil || runtime.GOOS == "windows" {
		t.Skip("the test needs a link that SQLite does not follow")
	}
	return place
}

func TestUnwritableLibraryIsRead(t *testing.T) {
	live := storetest.SQLite(t)
	save(t, storetest.Open(t, live), played("tictactoe", xWins))
	for name, want := range map[string]struct {
		place store.Place
		games int
	}{
		"with its games still in the log": {unwritable(t, filepath.Join(live.Folder, store.FileName), "-wal"), 1},
		"of version 1":                    {unwritable(t, "testdata/version1.db"), 4},
		"of version 6":                    {unwritable(t, "testdata/version6-midway.db"), 14},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := store.Open(t.Context(), want.place); err == nil || !strings.Contains(err.Error(), "read-only") {
				t.Errorf("opening to write gave %v", err)
			}
			db := must(store.OpenToRead(t.Context(), want.place))
			defer db.Close()
			equal(t, "listed", len(must(db.Games(t.Context(), store.Filter{}, 0, 20))), want.games)
			equal(t, "exported", len(storedRecords(t, db)), want.games)
			must(db.Standings(t.Context(), store.Filter{Player: "ana", Game: "tictactoe", Since: "2020"}))
			file := filepath.Join(t.TempDir(), "backup.db")
			equal(t, "backed up", must(db.Backup(t.Context(), file)), want.games)
			equal(t, "restored", must(storetest.Open(t, storetest.SQLite(t)).Restore(t.Context(), file)), want.games)
		})
	}
}

func TestReadOnlyPostgresIsRead(t *testing.T) {
	place := storetest.Postgres(t)
	db := storetest.Open(t, place)
	save(t, db, played("tictactoe", xWins))
	must(db.DB().Exec(`DELETE FROM parlor_versions WHERE version_id > 6`))
	place.URL += "&default_transaction_read_only=on"
	outdated := must(store.OpenToRead(t.Context(), place))
	defer outdated.Close()
	equal(t, "exported", len(storedRecords(t, outdated)), 1)
}

func TestDamageCostsOnlyTheGamesOnThePage(t *testing.T) {
	const pageSize, gamesOnAPage = 4096, 8
	sound, random := storetest.SQLite(t), rand.New(rand.NewPCG(5, 6))
	var games []record.Record
	for range 30 {
		games = append(games, randomGame("othello", random))
	}
	db := storetest.Open(t, sound)
	importFiles(t, db, games)
	games = storedRecords(t, db)
	equal(t, "closing", db.Close(), nil)
	whole := must(os.ReadFile(filepath.Join(sound.Folder, store.FileName)))
	for page := 1; page < len(whole)/pageSize; page++ {
		place, content := storetest.SQLite(t), slices.Clone(whole)
		if strings.Contains(string(content[page*pageSize:][:pageSize]), "CREATE ") {
			continue // nothing can be read without the schema
		}
		clear(content[page*pageSize:][:pageSize])
		equal(t, "damaging", os.WriteFile(filepath.Join(place.Folder, store.FileName), content, 0o600), nil)
		db := must(store.OpenToRead(t.Context(), place))
		read, lost := 0, 0
		for stored, err := range db.EachGame(t.Context(), store.Filter{}) {
			if errors.Is(err, store.ErrDamaged) && stored.ID != 0 {
				lost++
			} else if read++; err != nil || !reflect.DeepEqual(stored.Record, games[stored.ID-1]) {
				t.Fatalf("page %d: got %+v, %v", page, stored, err)
			}
		}
		if read+lost != len(games) || lost > gamesOnAPage {
			t.Errorf("page %d: %d games are read, and %d reported lost", page, read, lost)
		}
		// A game is saved so that it can be read again, or the damage is named.
		saved, err := db.SaveGame(t.Context(), store.Game{Origin: store.FromPlay, Record: played("othello", "f5")})
		if err == nil {
			equal(t, "the saved game", must(db.Game(t.Context(), saved.ID)), saved)
		} else if !errors.Is(err, store.ErrDamaged) {
			t.Errorf("page %d: saving gave %v", page, err)
		}
		_ = db.Close()
	}
}

func FuzzPage(f *testing.F) {
	whole := must(os.ReadFile("testdata/version1.db"))
	for page := range slices.Chunk(whole, 4096) {
		f.Add(page)
	}
	f.Fuzz(func(t *testing.T, page []byte) {
		if found := store.CountOrphans(page); found > len(page)/2 {
			t.Errorf("%d games in %d bytes", found, len(page))
		}
	})
}
