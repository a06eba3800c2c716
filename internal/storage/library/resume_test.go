package library_test

import (
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestWhatMayBeResumed(t *testing.T) {
	const reachingOut = "script:file=moves.txt"
	storetest.RunAt(t, func(t *testing.T, place store.Place) {
		db, isOwn := storetest.Open(t, place), place.URL == ""
		for _, test := range []struct {
			origin  store.Origin
			spec    string
			allowed bool
		}{
			{store.FromPlay, "smart:level=2", true},
			{store.FromPlay, reachingOut, isOwn},
			{store.FromImport, "", true},
			{store.FromImport, reachingOut, false},
			{store.FromImport, "engine:cmd=bot", false},
			{store.FromImport, "grandmaster", false},
			{store.FromSeries, "human", false},
			{store.FromOnline, "human", false},
			{store.FromTournament, "dumb", false},
		} {
			stored, err := db.SaveGame(t.Context(), store.Game{Origin: test.origin, Record: record.Record{
				Game: "tictactoe", Start: "---/---/--- X", Moves: []game.Move{"b2"},
				Players: []record.Player{{Name: "Ana", Spec: "human"}, {Name: "Ben", Spec: test.spec}},
			}})
			if err != nil {
				t.Fatal(err)
			}
			resumed, err := library.Resumer{Store: db, Language: words.English()}.Game(t.Context(), stored.ID)
			switch {
			case !test.allowed && !words.IsBadInput(err), test.allowed && err != nil:
				t.Errorf("%+v gave %v", test, err)
			case test.allowed && (resumed.State.Game.Record.Name(2) != "Ben" || (resumed.Saved.Game.ID == 0) != (test.origin == store.FromImport)):
				t.Errorf("%+v gave %+v", test, resumed.Saved.Game)
			}
		}
	})
}
