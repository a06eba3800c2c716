package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
	"github.com/parlor-games/parlor/internal/study/drill"
	"github.com/parlor-games/parlor/internal/study/study"
	"github.com/parlor-games/parlor/internal/study/training"
)

// fill puts something into every table of a backup, and deletes the newest game.
func fill(t *testing.T, db *store.Store) (lastID int64) {
	ctx, rec, now := t.Context(), played("tictactoe", xWins, "Ana", "Núñez"), time.Now()
	rec.Event = "Spring Cup"
	for range 70 {
		save(t, db, rec)
	}
	importAs(t, db, "", "club", played("tictactoe", "b2", "Cy", "Di"))
	equal(t, "a puzzle", db.SaveSolvedPuzzles(ctx, "", "cube", "12"), nil)
	tournament := must(db.SaveTournament(ctx, record.Tournament{}, record.Tournament{Name: "cup", Games: 2, Terms: []byte("{}")}, nil))
	must(db.SaveTournamentGame(ctx, tournament.TournamentKey, record.TournamentGame{Result: []byte("{}"), Record: rec}))
	pairedEvent(t, db, 3)
	equal(t, "a review", db.ChangeReview(ctx, session.Visitor{Host: true}, 1, func(*training.Note) error { return nil }), nil)
	corners := must(study.Shelf{Store: db, Now: time.Now}.Create(ctx, "Corners", rec))
	equal(t, "a card", db.SaveCards(ctx, "", corners.ID, drill.Card{Key: -1, Seat: 1, Due: now}), nil)
	remember(t, db, "", 7, "deep")
	member, _ := storetest.Member(t, db, "Ana")
	rival, _ := storetest.Member(t, db, "Bo")
	equal(t, "an offer", db.Write(ctx, func(tx *store.Tx) error {
		return tx.Exec(`INSERT INTO offers VALUES ('offer', '` + member.ID + `', NULL, '{}', 'cube', 1, 'open', '', 1)`)
	}), nil)
	equal(t, "a sign-up code", db.SetSignUpCode(ctx, "hash"), nil)
	openRoom(t, db, now)
	must(db.SaveRoom(ctx, store.RoomChange{
		Claim: store.Claim{Room: "room", Revision: 1}, Progress: ticking(now), Visitors: []string{"ana"}, Sitting: store.Sitting{Members: []string{member.ID}},
		OwnSeries: true, Old: store.Game{Origin: store.FromSeries}, Record: rec, InLibrary: true,
		EventResult: event.Result{Outcome: event.Draw},
		Result:      &store.Result{Game: "tictactoe", Players: [2]string{member.ID, rival.ID}, Points: [2]float64{0.5, 0.5}, Rated: true},
	}))
	must(db.Beat(ctx, "east", now, false))
	equal(t, "a game for the explorer to read", db.Write(ctx, func(tx *store.Tx) error { return tx.Exec(`INSERT INTO unexplored VALUES (1) ON CONFLICT DO NOTHING`) }), nil)
	lastID = save(t, db, rec).ID
	equal(t, "deleting", db.DeleteGames(ctx, lastID), nil)
	return lastID
}

// contents are the rows of a table as text, in no particular order but always the same.
func contents(t *testing.T, db *store.Store, table string) (lines []string) {
	rows, err := db.DB().Query(`SELECT * FROM ` + table)
	equal(t, "querying", err, nil)
	defer rows.Close()
	for rows.Next() {
		row := make([]any, len(must(rows.Columns())))
		into := make([]any, len(row))
		for index := range row {
			into[index] = &row[index]
		}
		equal(t, "scanning", rows.Scan(into...), nil)
		lines = append(lines, fmt.Sprintf("%#v", row))
	}
	equal(t, "reading", rows.Err(), nil)
	slices.Sort(lines)
	return lines
}

func TestBackupRestoresWholeIntoEitherStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T, source *store.Store) {
		lastID, file := fill(t, source), filepath.Join(t.TempDir(), "backup.db")
		equal(t, "games saved", must(source.Backup(t.Context(), file)), 73)
		equal(t, "files", len(must(os.ReadDir(filepath.Dir(file)))), 1)
		storetest.Run(t, func(t *testing.T, target *store.Store) {
			equal(t, "games restored", must(target.Restore(t.Context(), file)), 73)
			for _, table := range store.BackedUp {
				want := contents(t, source, table)
				equal(t, table+" has rows", len(want) > 0, true)
				equal(t, table, contents(t, target, table), want)
			}
			equal(t, "the next id", save(t, target, played("tictactoe", "a1")).ID, lastID+1)
		})
	})
}

func TestBackupLeavesOutNoTable(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		query := `SELECT string_agg(name, ' ') FROM sqlite_master WHERE type = 'table' AND name <> 'sqlite_sequence'`
		if db.IsShared() {
			query = `SELECT string_agg(tablename, ' ') FROM pg_tables WHERE schemaname = current_schema()`
		}
		var names string
		equal(t, "listing", db.DB().QueryRow(query).Scan(&names), nil)
		tables := slices.DeleteFunc(strings.Fields(names), func(name string) bool {
			return name == "parlor_versions" || slices.Contains(store.NotBackedUp, name)
		})
		equal(t, "tables", slices.Sorted(slices.Values(store.BackedUp)), slices.Sorted(slices.Values(tables)))
	})
}

func TestOlderBackupIsRestoredUntouched(t *testing.T) {
	const fixture = "testdata/version1.db"
	before := must(os.ReadFile(fixture))
	storetest.Run(t, func(t *testing.T, db *store.Store) { equal(t, "games", must(db.Restore(t.Context(), fixture)), 4) })
	equal(t, "the file is the same", slices.Equal(must(os.ReadFile(fixture)), before), true)
}

func TestRememberedAnalysesDoNotHinderARestore(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		equal(t, "analysing", db.Write(t.Context(), func(tx *store.Tx) error { return tx.Exec(`INSERT INTO analyses VALUES ('', 1, '{}', 0)`) }), nil)
		equal(t, "restored", must(db.Restore(t.Context(), "testdata/version1.db")) > 0, true)
	})
}

func TestBackupAndRestoreOverwriteNothing(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		refused := func(text string, transfer func() (int, error)) {
			t.Helper()
			if _, err := transfer(); !words.IsBadInput(err) || !strings.Contains(err.Error(), text) {
				t.Errorf("got %v, want a refusal with %q", err, text)
			}
		}
		folder, whole := t.TempDir(), must(os.ReadFile("testdata/version5.db"))
		for name, content := range map[string][]byte{"empty": nil, "text": []byte("f5 d6 c3\n"), "cut": whole[:len(whole)/2]} {
			file := filepath.Join(folder, name)
			equal(t, "writing", os.WriteFile(file, content, 0o600), nil)
			refused("not a backup", func() (int, error) { return db.Restore(t.Context(), file) })
			refused("exists already", func() (int, error) { return db.Backup(t.Context(), file) })
		}
		refused("not a backup", func() (int, error) { return db.Restore(t.Context(), folder) })
		refused("nowhere", func() (int, error) { return db.Backup(t.Context(), filepath.Join(folder, "nowhere", "backup.db")) })
		save(t, db, played("tictactoe", "a1"))
		refused("not empty", func() (int, error) { return db.Restore(t.Context(), "testdata/version1.db") })
		equal(t, "games", must(db.CountGames(t.Context(), store.Filter{})), 1)
	})
}
