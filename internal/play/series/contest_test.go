package series

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
	"github.com/parlor-games/parlor/player"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t *testing.T, options Options) *Contest {
	entries, err := roster.ParseAll([]string{"dumb", "dumb"})
	check(t, err)
	terms, err := New(load(t, "tictactoe"), Named([2]roster.Entry(entries), words.English()), 2, twoMinutes)
	check(t, err)
	return Begin(terms, [2]roster.Entry(entries), options)
}

func playOne(t *testing.T, contest *Contest) {
	seated, err := contest.NextTable()
	check(t, err)
	check(t, seated.Run(t.Context()))
}

func TestAStoppedSeriesResumesWithItsClocks(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		var fake clock.Fake
		options := Options{Open: func(context.Context) (*store.Store, error) { return db, nil }, Time: &fake, Random: rand.New(rand.NewPCG(1, 1))}
		contest := begin(t, options)
		playOne(t, contest)
		seated, err := contest.NextTable()
		check(t, err)
		leaver := player.Func(func(context.Context, player.Turn) (game.Move, error) {
			fake.Advance(30 * time.Second)
			return "", referee.ErrLeft
		})
		if err := seated.Referee.Run(t.Context(), []player.Player{player.Dumb(), leaver}); !errors.Is(err, referee.ErrLeft) {
			t.Fatal(err)
		}
		// The score must not depend on what is left in the library.
		check(t, db.DeleteGames(t.Context(), 1))

		id, err := db.SeriesToResume(t.Context(), 0)
		check(t, err)
		resumed, err := Resume(t.Context(), id, nil, options)
		check(t, err)
		seated, err = resumed.NextTable()
		check(t, err)
		if state := seated.State(); id != contest.ID() || state.Ply() != 1 || state.Left(2) != 90*time.Second || state.Record.Players[0].Name != "Dumb #2" {
			t.Errorf("resumed series %d at %+v", id, state.Record)
		}
		check(t, seated.Run(t.Context()))
		if score := resumed.Series().Score(); score != (Score{Wins: [2]int{1, 1}, Tiebreak: [2]int{-1, -1}}) {
			t.Errorf("score %+v", score)
		}
		if _, err := Resume(t.Context(), 0, nil, options); !errors.Is(err, store.ErrNoSeries) {
			t.Errorf("a finished series was offered: %v", err)
		}
	})
}

func TestPlayGoesOnWithoutTheStoreAndCatchesUp(t *testing.T) {
	db, told := storetest.Open(t, storetest.SQLite(t)), 0
	trouble := errors.New("the disk is full")
	contest := begin(t, Options{
		Open: func(context.Context) (*store.Store, error) { return db, trouble },
		Time: &clock.Fake{}, Random: rand.New(rand.NewPCG(1, 1)), Tell: func(words.Message) { told++ },
	})
	playOne(t, contest)
	trouble = nil
	playOne(t, contest)
	loaded, _, err := Load(t.Context(), db, contest.ID())
	if err != nil || !loaded.Over() || told != 1 {
		t.Errorf("told %d times, and stored %+v: %v", told, loaded, err)
	}
}
