package store_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// fillAtRandom stores games of every kind, which branch off from one another, and then changes and deletes some.
func fillAtRandom(t *testing.T, db *store.Store, random *rand.Rand) {
	records := []record.Record{randomGame("othello", random), randomGame("tictactoe", random), randomGame("cube:players=3", random)}
	label := func(rec record.Record) record.Record {
		rec.Players = slices.Clone(rec.Players)
		for seat := range rec.Players {
			rec.Players[seat] = record.Player{Name: oneOf(random, "Ana", "Ana Lopez", "Ben", ""), Spec: oneOf(random, "", "random")}
		}
		rec.Event, rec.Date = oneOf(random, "", "Spring Cup", "Cup", "Autumn Open"), time.Date(2018+random.IntN(5), time.June, 1, 0, 0, 0, 0, time.UTC)
		return rec
	}
	var imported []record.Record
	for range 45 {
		parent := oneOf(random, records...)
		ply := random.IntN(min(len(parent.Moves), oneOf(random, 4, 64)))
		rec := playOut(must(parent.Replay())[ply], random)
		rec.Start, rec.Moves = parent.Start, slices.Concat(parent.Moves[:ply], rec.Moves)
		if records = append(records, rec); random.IntN(4) == 0 {
			rec.Moves = rec.Moves[:ply]
			rec.Settle(game.Outcome{})
		}
		if origin := oneOf(random, store.FromImport, store.FromImport, store.FromPlay, store.FromTournament); origin == store.FromImport {
			imported = append(imported, label(rec))
		} else {
			must(db.SaveGame(t.Context(), store.Game{Origin: origin, Record: label(rec)}))
		}
	}
	importFiles(t, db, imported)
	for _, stored := range must(db.Games(t.Context(), store.Filter{}, 0, 100)) {
		switch random.IntN(8) {
		case 0:
			equal(t, "deleting", db.DeleteGames(t.Context(), stored.ID), nil)
		case 1:
			stored.Record = label(stored.Record)
			must(db.SaveGame(t.Context(), stored))
		case 2:
			stored.Record.Concede(1, record.ByForfeit)
			must(db.SaveGame(t.Context(), stored))
		}
	}
}

func randomFilter(random *rand.Rand) (filter store.Filter) {
	sometimes := func(choices ...string) string { return oneOf(random, "", "", "", oneOf(random, choices...)) }
	if filter.Player = oneOf(random, "", "", "ana", "lop", "Ben"); filter.Player != "" {
		filter.Side, filter.Result = oneOf(random, "", "X", "white", "3"), sometimes("win", "loss")
	}
	filter.Event, filter.Since, filter.Until = sometimes("cup", "spr", "open"), sometimes("2019", "2020"), sometimes("2020", "2021")
	filter.Origin, filter.Game = store.Origin(sometimes("imported", "played", "tournament")), sometimes("othello", "cube")
	return filter
}

// standingsAgree counts over the games that a library without a database picks.
func standingsAgree(t *testing.T, db *store.Store, filter store.Filter) {
	t.Helper()
	got, want := map[string]store.Standing{}, map[string]store.Standing{}
	for _, each := range must(filter.Pick(must(db.Games(t.Context(), store.Filter{}, 0, 100)))) {
		for _, seat := range each.Seats {
			name := each.Record.Name(seat)
			want[name] = want[name].With(archive.ResultFor(each.Record, seat))
		}
	}
	for _, each := range must(db.Standings(t.Context(), filter)) {
		name := each.Player
		each.Player = ""
		got[name] = each
	}
	equal(t, "the standings", got, want)
}

func TestFiltersAgreeWithACountOverTheExport(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		random := rand.New(rand.NewPCG(5, 6))
		fillAtRandom(t, db, random)
		all, counted := must(db.Games(t.Context(), store.Filter{}, 0, 100)), int64(0)
		for range 50 {
			filter, rec := randomFilter(random), oneOf(random, all...).Record
			standingsAgree(t, db, filter)
			picksAlike(t, db, filter)

			ply := min(oneOf(random, 0, 1, 2, random.IntN(64), 64), len(rec.Moves))
			position := must(rec.Replay())[ply]
			position = must(oneOf(random, symmetry.All(position.Rules().Board())...).Position(position))
			found := must(db.Explore(t.Context(), position, filter))
			equal(t, "the explorer", found, must(archive.Explore(t.Context(), position, filter.CountsBots(), db.EachGame(t.Context(), filter))))
			counted += countGames(found)

			filter.Game, filter.Position = rec.Game, position.String()
			standingsAgree(t, db, filter)
			if picksAlike(t, db, filter); t.Failed() {
				t.Fatalf("%+v", filter)
			}
		}
		if counted < 30 {
			t.Errorf("the explorer counted only %d games", counted)
		}
	})
}

func TestFiltersBySideEventAndPosition(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		tiger, turned := played("othello", "f5 d6 c3 d3 c4", "Ana", "Ben"), played("othello", "c4 e3 f5 e6 f6 c5", "Ben", "Ana")
		tiger.Event, turned.Event = "Coupe d'été", "Summer Cup"
		importFiles(t, db, []record.Record{tiger, turned})
		save(t, db, played("othello", "f5 d6 c3 d3 c4 f4", "Cy", "Ana"))
		for filter, want := range map[store.Filter][]int64{
			{Player: "ana", Side: "x"}:             {1},
			{Player: "ana", Side: "White"}:         {3, 2},
			{Event: "ete"}:                         {1},
			{Event: "cu"}:                          {2},
			{Event: "%"}:                           nil,
			{Game: "othello", Moves: "f5d6c3d3c4"}: {3, 2, 1},
			{Game: "othello", Moves: "f5d6c3d3"}:   {3, 1},
			{Game: "othello", Moves: "f5d6c3d3c4", Player: "ana", Side: "O"}: {3, 2},
			{Game: "gomoku", Moves: "f5d6"}:                                  nil,
		} {
			equal(t, "the games", idsOf(must(db.Games(t.Context(), filter, 0, 10))), want)
		}
		for _, filter := range []store.Filter{{Side: "X"}, {Player: "ana", Side: "left"}, {Moves: "f5"}, {Game: "othello", Moves: "a1"}, {Game: "othello", Position: "X"}} {
			if _, err := db.Games(t.Context(), filter, 0, 10); !words.IsBadInput(err) {
				t.Errorf("%+v gave %v", filter, err)
			}
		}
		equal(t, "deleting", db.DeleteGames(t.Context(), 1, 2), nil)
		var left int
		equal(t, "counting", db.DB().QueryRow(`SELECT (SELECT count(*) FROM event_names) + (SELECT count(*) FROM imported_results)`).Scan(&left), nil)
		equal(t, "names that are left", left, 0)
	})
}

func TestMigrationIndexesEventsAndResults(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		must(db.Restore(t.Context(), "testdata/version6-midway.db"))
		standingsAgree(t, db, store.Filter{})
		standingsAgree(t, db, store.Filter{Origin: store.FromImport})
		events := 0
		for _, stored := range must(db.Games(t.Context(), store.Filter{}, 0, 100)) {
			if stored.Record.Event != "" {
				events++
				picksAlike(t, db, store.Filter{Event: stored.Record.Event})
			}
		}
		if events == 0 {
			t.Error("the fixture names no event")
		}
	})
}

func TestRepertoireShowsWhereAPlayerScoresBadly(t *testing.T) {
	db := storetest.Open(t, storetest.SQLite(t))
	add := func(moves string, count int, loser game.Seat, names ...string) {
		rec := played("othello", moves, names...)
		rec.Concede(loser, record.ByForfeit)
		for range count {
			save(t, db, rec)
		}
	}
	add("f5 d6 c3 d3 c4", 6, 2, "Ana", "Ben")
	add("c4 c3 d3 c5 f6", 5, 1, "Ana", "Ben")
	add("f5 f4", 2, 1, "Ana", "Ben")
	add("f5 f6 e6 d6 c3", 1, 1, "Ben", "Ana")
	add("f5", 1, 1, "Ana", "Ben")
	type row struct {
		id          string
		side        game.Seat
		games, wins int
		weak        bool
	}
	var got []row
	for _, each := range must(archive.Repertoire(t.Context(), db, store.Filter{Player: "ana"})) {
		got = append(got, row{each.Line.ID, each.Side, each.Games, each.Wins, each.Weak})
	}
	equal(t, "the openings", got, []row{{"named.tiger", 1, 6, 6, false}, {"named.buffalo", 1, 5, 0, true}, {"named.parallel", 1, 2, 0, false}, {"named.buffalo", 2, 1, 1, false}})
}
