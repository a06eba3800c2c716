package library_test

import (
	"bytes"
	"iter"
	"os"
	"path/filepath"
	"testing"

	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func countAdded(t *testing.T, db *store.Store, files ...iter.Seq[formats.Entry]) int {
	t.Helper()
	into := db.NewImport()
	for _, file := range files {
		if err := library.Import(t.Context(), into, file, func(formats.Entry) {}); err != nil {
			t.Fatal(err)
		}
	}
	if err := into.Flush(t.Context()); err != nil {
		t.Fatal(err)
	}
	return into.Added
}

func TestOneYearOfWTHORThreeWays(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		const year = "othello/wthor/WTH_1980.wtb"
		nameless := filepath.Join(t.TempDir(), "1980.wtb")
		if err := os.WriteFile(nameless, []byte(corpustest.Read(t, year)), 0o600); err != nil {
			t.Fatal(err)
		}
		added := 0
		for _, path := range []string{nameless, corpustest.Glob(t, year)[0], corpustest.Glob(t, "othello/pgn/WTH_1980.pgn")[0]} {
			added += countAdded(t, db, formats.ReadFile(path, formats.Options{}))
		}
		if first, err := db.Game(t.Context(), 1); err != nil || added != 160 || first.Record.Name(1) != "Cerf Jonathan" {
			t.Errorf("added %d games, of which the first is %+v (%v)", added, first, err)
		}
	})
}

func TestOwnExportAddsAndChangesNothing(t *testing.T) {
	const games = `{"game":"othello","moves":["f5","d6"],"over":true,"winner":1,"reason":"forfeit","loser":2,"date":"2026-03-01T23:30:00Z",` +
		`"players":[{"name":"Ana  B","rating":"1850"},{"name":"Bo"}],"event":"Cup","round":"2","site":"Lund","clock":"1m30s+500ms","times":[1234,5],` +
		`"notes":[{"ply":1,"comment":"Good {so} far","glyphs":[1]}]}
{"game":"othello","moves":["f5","f6"]}
{"game":"gomoku","moves":["h8","a1"],"players":[{"name":"Ana"},{"name":"Bo"}],"over":true,"winner":2,"clock":"5m+3s"}
{"game":"gomoku","moves":["h8","a2"]}`
	read := func(text []byte) iter.Seq[formats.Entry] {
		return formats.Read(formats.Source{Reader: bytes.NewReader(text)})
	}
	db := storetest.Open(t, storetest.SQLite(t))
	if added := countAdded(t, db, read([]byte(games))); added != 4 {
		t.Fatalf("added %d games", added)
	}
	for _, format := range []string{"jsonl", "text", "sgf", "pgn", "ggf", "psq"} {
		for stored, err := range db.EachGame(t.Context(), store.Filter{}) {
			var file bytes.Buffer
			out, _ := formats.NewWriter(format, &file)
			if err != nil || out.Write(stored.Record) != nil || out.Close() != nil {
				continue
			}
			added := countAdded(t, db, read(file.Bytes()))
			if after, _ := db.Game(t.Context(), stored.ID); added != 0 || after.Revision != stored.Revision {
				t.Errorf("added %d from %s\n%s\nand the game is now %+v", added, format, &file, after)
			}
		}
	}
}
