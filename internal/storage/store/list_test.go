package store_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func on(day string, rec record.Record) record.Record {
	rec.Date, _ = time.ParseInLocation(time.DateOnly, day, time.Local)
	return rec
}

func idsOf(games []store.Game) (ids []int64) {
	for _, stored := range games {
		ids = append(ids, stored.ID)
	}
	return ids
}

func saveClub(t *testing.T, db *store.Store) {
	for _, rec := range []record.Record{
		on("2024-12-31", played("tictactoe", xWins, "Ana", "Ben")),
		on("2025-01-01", played("tictactoe", oWins, "Ana", "José Núñez")),
		on("2025-02-10", played("tictactoe", drawn, "Ana Lopez", "Ana")),
		on("2023-06-01", played("gomoku:rule=standard", "h8", "山田太郎", "Ben")),
		on("", played("gomoku", "h8", "Ben", "Lopez Eva")),
	} {
		save(t, db, rec)
	}
}

// picksAlike checks that a library without a database filters as the store does.
func picksAlike(t *testing.T, db *store.Store, filter store.Filter) {
	t.Helper()
	var picked []store.Game
	for _, each := range must(filter.Pick(must(db.Games(t.Context(), store.Filter{}, 0, 100)))) {
		picked = append(picked, each.Game)
	}
	equal(t, "picked without SQL", idsOf(picked), idsOf(must(db.Games(t.Context(), filter, 0, 100))))
}

func TestFilters(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		saveClub(t, db)
		for filter, want := range map[store.Filter][]int64{
			{}:                                       {3, 2, 1, 4, 5},
			{Game: "Gomoku"}:                         {4, 5},
			{Game: "gomoku:rule=standard"}:           {4},
			{Game: "gomoku:rule=freestyle"}:          {5},
			{Player: "nunez JOSE"}:                   {2},
			{Player: "lopez"}:                        {3, 5},
			{Player: "Lóp"}:                          {3, 5},
			{Player: "jo nu"}:                        {2},
			{Player: "opez"}:                         nil,
			{Player: "山田"}:                           {4},
			{Player: "%"}:                            nil,
			{Player: "ana", Result: "win"}:           {1},
			{Player: "ana", Result: "loss"}:          {2},
			{Player: "Ben", Result: "1"}:             {1},
			{Result: "2"}:                            {2},
			{Result: "Draw"}:                         {3},
			{Result: "unfinished"}:                   {4, 5},
			{Since: "2025"}:                          {3, 2},
			{Until: "2024"}:                          {1, 4},
			{Since: "2024-12-31", Until: "2025-01"}:  {2, 1},
			{Origin: store.FromImport}:               nil,
			{Origin: store.FromPlay, Game: "gomoku"}: {4, 5},
		} {
			if got := idsOf(must(db.Games(t.Context(), filter, 0, 10))); !slices.Equal(got, want) {
				t.Errorf("%+v: got %v, want %v", filter, got, want)
			}
			equal(t, "the count", must(db.CountGames(t.Context(), filter)), len(want))
			picksAlike(t, db, filter)
		}
		equal(t, "the second page", idsOf(must(db.Games(t.Context(), store.Filter{}, 2, 2))), []int64{1, 4})
		for _, filter := range []store.Filter{{Game: "chess"}, {Since: "May"}, {Until: "2025-13"}, {Result: "win"}, {Result: "4"}, {Origin: "found"}, {Zone: "Mars"}} {
			if _, err := db.Games(t.Context(), filter, 0, 10); !words.IsBadInput(err) {
				t.Errorf("%+v gave %v", filter, err)
			}
		}
	})
}

func TestDatesAreThoseOfTheZone(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		// One game states only its day, and the others are played two hours before and after midnight in UTC.
		for _, hour := range []int{0, -2, 2} {
			rec := played("gomoku", "h8", "Ana", "Ben")
			if rec.Date = time.Date(2025, time.March, 10, hour, 0, 0, 0, time.UTC); hour == 0 {
				rec.Precision = record.ToDay
			}
			save(t, db, rec)
		}
		for day, want := range map[[2]string][]int64{
			{"Asia/Tokyo", "2025-03-09"}: nil, {"Asia/Tokyo", "2025-03-10"}: {3, 1, 2},
			{"America/Los_Angeles", "2025-03-09"}: {3, 2}, {"America/Los_Angeles", "2025-03-10"}: {1},
		} {
			equal(t, day[0]+day[1], idsOf(must(db.Games(t.Context(), store.Filter{Zone: day[0], Since: day[1], Until: day[1]}, 0, 9))), want)
			picksAlike(t, db, store.Filter{Zone: day[0], Since: day[1], Until: day[1]})
		}
	})
}

func TestStandings(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		saveClub(t, db)
		standings := func(filter store.Filter) []store.Standing { return must(db.Standings(t.Context(), filter)) }
		equal(t, "Ana", standings(store.Filter{Player: "ana"}), []store.Standing{{Player: "Ana", Games: 3, Wins: 1, Draws: 1, Losses: 1}})
		equal(t, "Ben since 2023", standings(store.Filter{Player: "ben", Since: "2023"}), []store.Standing{{Player: "Ben", Games: 2, Losses: 1, Unfinished: 1}})
		equal(t, "deleting", db.DeleteGames(t.Context(), 1, 2, 3), nil)
		equal(t, "Ana's games are gone", standings(store.Filter{Player: "ana"}), nil)
	})
}

func TestHostileNamesStayText(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		for _, name := range []string{`Bob'); DROP TABLE games; --`, "nul\x00\x1b[2J", `%_\`, `"$1?"`, "ROWS", strings.Repeat("長", 256)} {
			stored := save(t, db, played("tictactoe", xWins, name, "Ben"))
			equal(t, "the games found", must(db.Games(t.Context(), store.Filter{Player: name}, 0, 10)), []store.Game{stored})
		}
	})
}

func TestLastUnfinishedIsTheOnePlayedLast(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		_, err := db.LastUnfinished(t.Context())
		equal(t, "in an empty library", err, store.ErrNoGame)
		first := save(t, db, played("tictactoe", "a1"))
		save(t, db, played("tictactoe", "b2"))
		equal(t, "playing on", keeping(t.Context(), db, &first)(played("tictactoe", "a1 c3")), nil)
		save(t, db, played("tictactoe", xWins))
		must(db.SaveGame(t.Context(), store.Game{Origin: store.FromSeries, Record: played("tictactoe", "c1")}))
		equal(t, "the game", must(db.LastUnfinished(t.Context())), first)
	})
}
