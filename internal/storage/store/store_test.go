package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestFilesAreTheirOwnersAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	place := storetest.SQLite(t)
	lease, err := place.Lease(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer lease.Release()
	lease.SetAddress("http://127.0.0.1:7337")
	storetest.Open(t, place)
	for _, suffix := range []string{"", "-wal", "-shm", "-lock", "-server", "-server-lock"} {
		if info, err := os.Stat(filepath.Join(place.Folder, store.FileName+suffix)); err != nil {
			t.Error(err)
		} else if info.Mode().Perm() != 0o600 {
			t.Errorf("%s is %v", info.Name(), info.Mode())
		}
	}
}

func TestRacingToCreateTheDatabase(t *testing.T) {
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		const racers = 4
		var group sync.WaitGroup
		for range racers {
			group.Go(func() {
				db, err := store.Open(t.Context(), place)
				if err != nil {
					t.Error(err)
					return
				}
				defer db.Close()
				save(t, db, played("tictactoe", xWins))
			})
		}
		group.Wait()
		equal(t, "games", must(storetest.Open(t, place).CountGames(t.Context(), store.Filter{})), racers)
	})
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		db := storetest.Open(t, place)
		must(db.DB().Exec(`INSERT INTO parlor_versions (version_id, is_applied) VALUES (999, TRUE)`))
		equal(t, "closing", db.Close(), nil)
		file := filepath.Join(place.Folder, store.FileName)
		before, _ := os.ReadFile(file)
		if _, err := store.Open(t.Context(), place); err == nil || !strings.Contains(err.Error(), "newer Parlor") {
			t.Errorf("opening gave %v", err)
		}
		after, _ := os.ReadFile(file)
		equal(t, "the file is as it was", bytes.Equal(before, after), true)
	})
}

func TestOtherFileIsRefusedUntouched(t *testing.T) {
	place, letter := storetest.SQLite(t), bytes.Repeat([]byte("Dear Ana, "), 200)
	file := filepath.Join(place.Folder, store.FileName)
	equal(t, "writing", os.WriteFile(file, letter, 0o600), nil)
	if _, err := store.Open(t.Context(), place); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("opening gave %v", err)
	}
	equal(t, "the file", must(os.ReadFile(file)), letter)
}

func TestFolderMayHaveAnyName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my games #1 100% &mode=memory", "棋")
	save(t, storetest.Open(t, store.Place{Folder: folder}), played("tictactoe", "a1"))
	must(os.Stat(filepath.Join(folder, store.FileName)))
}

func TestUnreadableURLKeepsItsPassword(t *testing.T) {
	for _, url := range []string{
		"postgres://ana:secret@127.0.0.1:port/club",
		"postgres://ana:secret%@127.0.0.1/club",
		"postgres://ana:12/secret@127.0.0.1/club",
		"postgres://ana:top@secret@127.0.0.1/club",
		"postgres://ana:secret@127.0.0.1/club?sslmode=sometimes",
		"mysql://ana:secret@127.0.0.1/club",
		"password=secret",
	} {
		if _, err := store.ParseURL(url); !words.IsBadInput(err) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s gave %v", url, err)
		}
	}
}

func TestFailedLoginKeepsItsPassword(t *testing.T) {
	place := storetest.Postgres(t)
	place.URL += "&password=secret&dbname=no_such_database"
	if _, err := store.Open(t.Context(), place); err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("opening gave %v", err)
	}
}

func TestFailedChangeFailsAlone(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		const writers = 60
		refused := errors.New("refused")
		var group sync.WaitGroup
		for index := range writers {
			group.Go(func() {
				defer func() { _ = recover() }()
				want := []error{nil, refused, nil}[index%3]
				equal(t, "the change's error", db.Write(t.Context(), func(tx *store.Tx) error {
					must(tx.SaveGame(store.Game{Origin: store.FromOnline, Record: played("tictactoe", xWins)}))
					if index%3 == 2 {
						panic("a fault in one request")
					}
					return want
				}), want)
			})
		}
		group.Wait()
		equal(t, "games", must(db.CountGames(t.Context(), store.Filter{})), writers/3)
		equal(t, "counts", explore(t, db, after("tictactoe", ""))[0].Games, writers/3)
	})
}

func TestFullDiskLosesOnlyTheChange(t *testing.T) {
	db := storetest.Open(t, storetest.SQLite(t))
	stored := save(t, db, played("tictactoe", "a1"))
	equal(t, "filling the disk", db.Write(t.Context(), func(tx *store.Tx) error { return tx.Exec(`PRAGMA max_page_count = 1`) }), nil)
	large := played("tictactoe", "a1 b1")
	large.Event = strings.Repeat("x", 1<<20)
	copied := stored
	if err := keeping(t.Context(), db, &copied)(large); err == nil || err.Error() != "the disk is full" {
		t.Fatalf("a full disk gave %v", err)
	}
	equal(t, "the game", must(db.Game(t.Context(), stored.ID)), stored)
	equal(t, "a later change", keeping(t.Context(), db, &copied)(played("tictactoe", "a1 b1")), nil)
}
