package store_test

import (
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// importFiles gives the number of games added, and of those known.
func importFiles(t testing.TB, db *store.Store, files ...[]record.Record) [2]int {
	t.Helper()
	into := db.NewImport()
	for _, file := range files {
		into.NextFile()
		for _, rec := range file {
			equal(t, "adding", into.Add(t.Context(), rec), nil)
		}
	}
	equal(t, "flushing", into.Flush(t.Context()), nil)
	return [2]int{into.Added, into.Known}
}

func TestImportTellsCopiesFromOtherGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		final := played("tictactoe", xWins)
		final.Event = "Final"
		rematch, elsewhere, bare, byDay := on("2026-03-02", final), final, on("", played("tictactoe", xWins)), on("2026-03-01", final)
		elsewhere.Event, byDay.Precision = "Friendly", record.ToDay
		file := []record.Record{final, final, played("tictactoe", xWins, "Eva", "Ben")}
		equal(t, "one file twice", importFiles(t, db, file, file), [2]int{3, 3})
		equal(t, "once more", importFiles(t, db, file), [2]int{0, 3})
		equal(t, "copies that say less", importFiles(t, db, []record.Record{bare, byDay}), [2]int{0, 2})
		equal(t, "other games with these moves", importFiles(t, db, []record.Record{rematch, elsewhere}), [2]int{2, 0})
		equal(t, "counts", explore(t, db, after("tictactoe", "a1"))[0].Losses, 5)
	})
}

func TestImportKnowsRepeatsAcrossFlushes(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rec := played("tictactoe", "b2")
		importFiles(t, db, slices.Repeat([]record.Record{rec}, 3))
		into := db.NewImport()
		for range 5 {
			equal(t, "adding", into.Add(t.Context(), rec), nil)
			equal(t, "flushing", into.Flush(t.Context()), nil)
		}
		equal(t, "added and known", [2]int{into.Added, into.Known}, [2]int{2, 3})
		equal(t, "games without a result", explore(t, db, after("tictactoe", ""))[0].Games, 5)
	})
}

func TestTwoImportsOfOneFileAddItOnce(t *testing.T) {
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		file := slices.Repeat([]record.Record{played("tictactoe", xWins), played("tictactoe", drawn)}, 20)
		one, other := storetest.Open(t, place), storetest.Open(t, place)
		var group sync.WaitGroup
		group.Go(func() { importFiles(t, one, file) })
		group.Go(func() { importFiles(t, other, file) })
		group.Wait()
		equal(t, "the library", storedRecords(t, one), file)
	})
}

func storedRecords(t *testing.T, db *store.Store) (records []record.Record) {
	for stored, err := range db.EachGame(t.Context(), store.Filter{}) {
		equal(t, "reading", err, nil)
		records = append(records, stored.Record)
	}
	return records
}

// annotated is a resigned game that states all it can.
func annotated() record.Record {
	rec := played("othello", "f5 d6", "Ana", "Ben")
	rec.Concede(2, record.ByResignation)
	rec.Event, rec.Round, rec.Site, rec.Players[0].Rating, rec.Players[0].Spec = "Cup", "1", "Lund", "1850", "human"
	rec.Clock, rec.Times, rec.Given = clock.Control{Total: 5 * time.Minute}, []int64{1234, 56}, 1
	rec.Notes = []record.Note{{Ply: 1, Comment: "As usual", Glyphs: []int{1}}}
	return rec
}

func TestAnyStatedFieldTellsGamesApart(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		importFiles(t, db, []record.Record{annotated()})
		for field, change := range map[string]func(*record.Record){
			"round":  func(rec *record.Record) { rec.Round = "2" },
			"site":   func(rec *record.Record) { rec.Site = "Malmö" },
			"rating": func(rec *record.Record) { rec.Players[0].Rating = "1900" },
			"name":   func(rec *record.Record) { rec.Players[1].Name = "Eva" },
			"winner": func(rec *record.Record) { rec.Concede(1, record.ByTime) },
			"clock":  func(rec *record.Record) { rec.Clock.Total = time.Minute },
			"time":   func(rec *record.Record) { rec.Date = rec.Date.Add(time.Minute) },
			"year": func(rec *record.Record) {
				rec.Date, rec.Precision = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC), record.ToYear
			},
		} {
			other := annotated()
			change(&other)
			equal(t, "another "+field, importFiles(t, db, []record.Record{other}), [2]int{1, 0})
		}
	})
}

func TestFullerCopyFillsInTheStoredGame(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		bare, full := played("othello", "f5 d6", "#12", "#7"), annotated()
		bare.Event, bare.Date, bare.Precision = "#3", time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), record.ToYear
		equal(t, "three ways", importFiles(t, db, []record.Record{bare}, []record.Record{full}, []record.Record{bare}), [2]int{1, 2})
		equal(t, "the library", storedRecords(t, db), []record.Record{full})
		equal(t, "the players", must(db.Standings(t.Context(), store.Filter{})), []store.Standing{{Player: "Ana", Games: 1, Wins: 1}, {Player: "Ben", Games: 1, Losses: 1}})
		equal(t, "the explorer", explore(t, db, after("othello", "f5")), []store.Continuation{{Move: "d6", Same: []game.Move{}, Games: 1, Losses: 1}})

		full.Notes = []record.Note{{Ply: 0, Comment: "Short"}, {Ply: 1, Comment: "Or d3", Glyphs: []int{1}}}
		equal(t, "other notes, twice", importFiles(t, db, []record.Record{full}, []record.Record{full}), [2]int{0, 2})
		equal(t, "the notes", storedRecords(t, db)[0].Notes, []record.Note{{Ply: 0, Comment: "Short"}, {Ply: 1, Comment: "As usual\n\nOr d3", Glyphs: []int{1}}})
	})
}

func TestVagueGameLeavesExactCopiesTheirPlace(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		bare, first, second := played("othello", "f5 d6", "", ""), annotated(), annotated()
		second.Round = "2"
		importFiles(t, db, []record.Record{first, second})
		equal(t, "added and known", importFiles(t, db, []record.Record{bare, first}), [2]int{0, 2})
	})
}

func TestImportLeavesAGameInPlayAlone(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		stored := save(t, db, played("othello", "f5 d6"))
		equal(t, "a copy, and one with a result", importFiles(t, db, []record.Record{stored.Record}, []record.Record{annotated()}), [2]int{1, 1})
		equal(t, "the game", must(db.Game(t.Context(), stored.ID)), stored)
	})
}

// Allocations stand for time, since they do not depend on the machine's load.
func TestImportOfTwinsIsLinear(t *testing.T) {
	work := func(games int) float64 {
		var events, others []record.Record
		var files [][]record.Record
		for index := range games {
			rec := played("tictactoe", xWins)
			rec.Event = "Cup " + strconv.Itoa(index)
			events = append(events, rec)
			rec.Event += " B"
			others = append(others, rec)
			rec.Event += " C"
			files = append(files, []record.Record{rec})
		}
		db := storetest.Open(t, storetest.SQLite(t))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		importFiles(t, db, events, others)
		slices.Reverse(events)
		equal(t, "added and known", importFiles(t, db, append(files, events)...), [2]int{games, games})
		runtime.ReadMemStats(&after)
		return float64(after.Mallocs - before.Mallocs)
	}
	if growth := work(800) / work(100); growth > 12 {
		t.Errorf("8 times the games take %.1f times the work", growth)
	}
}
