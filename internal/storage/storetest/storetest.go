// Package storetest gives tests an empty database of each kind.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor-games/parlor/internal/storage/store"
)

// Run runs a test once on SQLite and once on PostgreSQL.
func Run(t *testing.T, test func(t *testing.T, db *store.Store)) {
	t.Helper()
	RunAt(t, func(t *testing.T, place store.Place) { test(t, Open(t, place)) })
}

// RunAt is [Run] for a test that opens the database itself.
func RunAt(t *testing.T, test func(t *testing.T, place store.Place)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Open opens a database until the test ends.
func Open(t testing.TB, place store.Place) *store.Store {
	t.Helper()
	db, err := store.Open(context.Background(), place)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Member adds a member who has no password, and gives the token that signs them in.
func Member(t testing.TB, db *store.Store, name string) (member store.Member, token string) {
	t.Helper()
	if err := db.Write(context.Background(), func(tx *store.Tx) (err error) {
		if member, err = tx.AddMember(store.Member{Name: name, Joined: time.Now()}, ""); err == nil {
			token, err = tx.AddToken(member.ID, store.ForSignIn, time.Now().AddDate(100, 0, 0))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return member, token
}

// SQLite is a folder that lasts until the test ends.
func SQLite(t testing.TB) store.Place { return store.Place{Folder: t.TempDir()} }

// Postgres is a new schema in the database that PARLOR_TEST_DB names, dropped
// when the test ends. Without that variable the test is skipped, or fails in CI.
func Postgres(t testing.TB) store.Place {
	t.Helper()
	server := os.Getenv("PARLOR_TEST_DB")
	if server == "" && os.Getenv("CI") == "true" {
		t.Fatal("PARLOR_TEST_DB must name a PostgreSQL database in CI")
	} else if server == "" {
		t.Skip("PARLOR_TEST_DB names no PostgreSQL database")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal("PARLOR_TEST_DB is no URL")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	execute(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { execute(t, server, "DROP SCHEMA "+schema+" CASCADE") })
	settings := address.Query()
	settings.Set("search_path", schema)
	address.RawQuery = settings.Encode()
	return store.Place{URL: address.String()}
}

func execute(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.Background()
	connection, err := pgx.Connect(ctx, server)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close(ctx)
	if _, err := connection.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
