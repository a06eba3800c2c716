package store_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestBehindPgBouncer(t *testing.T) {
	server := storetest.NewServer(t)
	fails := func(err error, text string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want %q", err, text)
		}
	}
	place := store.Place{URL: server.Pooler("pool_mode = transaction", "default_pool_size = 3")}
	var group sync.WaitGroup
	for _, db := range []*store.Store{storetest.Open(t, place), storetest.Open(t, place)} {
		for range 8 {
			group.Go(func() { save(t, db, played("tictactoe", xWins)) })
		}
	}
	group.Wait()
	db := storetest.Open(t, place)
	equal(t, "games", countGames(must(db.Explore(t.Context(), after("tictactoe", ""), store.Filter{Player: "ana"}))), 16)
	equal(t, "backed up", must(db.Backup(t.Context(), t.TempDir()+"/backup.db")), 16)
	fails(db.CheckNews(t.Context()), "transaction mode")

	ignoring := server.Pooler("pool_mode = session", "ignore_startup_parameters = search_path")
	equal(t, "news in session mode", storetest.Open(t, store.Place{URL: ignoring}).CheckNews(t.Context()), nil)
	for _, url := range []string{place.URL, ignoring} {
		_, err := store.Open(t.Context(), store.Place{URL: url + "&search_path=club"})
		fails(err, "ALTER ROLE")
	}
}
