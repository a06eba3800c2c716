package tournament

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// withThreeOpenings is a match of players who never vary, so it has six distinct games.
func withThreeOpenings(t *testing.T, games int) Setup {
	setup := setupOf(t, "tictactoe", games, "minimax", "dumb")
	for _, move := range []game.Move{"a1", "b1", "b2"} {
		setup.Openings = append(setup.Openings, starts.Opening{Start: setup.Rules.Start(nil).String(), Moves: []game.Move{move}})
	}
	return setup
}

func TestRepeatsChangeNoRating(t *testing.T) {
	once, _ := hold(t, library(t), withThreeOpenings(t, 6), 2)
	often, _ := hold(t, library(t), withThreeOpenings(t, 63), 2)
	if math.Abs(once.Lead().Elo-often.Lead().Elo) > 1e-6 || math.Abs(once.Lead().Error-often.Lead().Error) > 1e-6 ||
		once.Pairs != often.Pairs || often.Counts != (Counts{Games: 63, Repeated: 57}) {
		t.Errorf("%+v\n%+v", once, often)
	}
}

func TestATestStopsWhenOnlyRepeatsCome(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		setup := withThreeOpenings(t, 0)
		setup.SPRT = rating.SPRT{Elo1: 10, Alpha: 0.05, Beta: 0.05}
		first, games := hold(t, db, setup, 4)
		if first.Verdict != rating.Undecided || !first.Exhausted || first.Counts != (Counts{Games: 46, Repeated: 40}) {
			t.Errorf("%+v", first)
		}
		check(t, db.DeleteGames(t.Context(), games[0].ID, games[7].ID))
		if again, _ := hold(t, db, setup, 4); !again.Exhausted || again.Counts != (Counts{Games: 46, Repeated: 40, Earlier: 46}) {
			t.Errorf("%+v", again)
		}
	})
}

func TestATestGoesThroughItsWholeFile(t *testing.T) {
	setup := withThreeOpenings(t, 0)
	setup.SPRT = rating.SPRT{Elo1: 10, Alpha: 0.05, Beta: 0.05}
	setup.Openings = append(pick(setup.Openings, make([]int, 25)), setup.Openings[2])
	if report, _ := hold(t, library(t), setup, 2); !report.Exhausted || report.Games-report.Repeated != 4 {
		t.Errorf("%+v", report)
	}
}

func TestRepeatsAreFoundInResultsWithoutFingerprints(t *testing.T) {
	setup, db := withThreeOpenings(t, 12), library(t)
	_, games := hold(t, library(t), setup, 1)
	opened, err := Open(t.Context(), db, setup)
	check(t, err)
	for _, played := range games[:6] {
		result, _ := json.Marshal(played.Result)
		played.Record.Given = 0
		_, err := db.SaveTournamentGame(t.Context(), opened.TournamentKey, record.TournamentGame{Number: played.Number, Result: result, Record: played.Record})
		check(t, err)
	}
	if report, _ := hold(t, db, setup, 1); report.Counts != (Counts{Games: 12, Repeated: 6, Earlier: 6}) {
		t.Errorf("%+v", report.Counts)
	}
}

func TestAMirroredGameIsARepeat(t *testing.T) {
	of := func(moves ...game.Move) fingerprint {
		return fingerprintOf(record.Record{Game: "tictactoe", Start: "---/---/--- X", Moves: moves}, 1)
	}
	if first, other := of("a1", "b1"), of("a1", "b2"); first != of("c3", "c2") || first.Game == other.Game || first.Opening != other.Opening {
		t.Error(first, of("c3", "c2"), other)
	}
}

func TestACommonResultKeepsItsShare(t *testing.T) {
	setup := setupOf(t, "tictactoe", 2000, "random", "random")
	sums := newTally(newSchedule(setup, entrants{Specs: make([]string, 2)}), setup)
	// The first player wins nine pairs in ten by the same two games, and loses the tenth in a new way each time.
	for number := 1; number <= setup.Games; number++ {
		at := sums.schedule.slotOf(number)
		played := Played{Number: number, Players: sums.schedule.seated(at), Result: Result{Winner: game.Seat(at.turn + 1)}}
		if at.round%10 == 9 {
			played.Winner, played.fingerprint.Game = played.Winner.Next(2), uint64(number)
		}
		sums.add(played)
	}
	if want := (rating.Pentanomial{10, 0, 0, 0, 91}); sums.Pairs != want {
		t.Errorf("the pairs are %v, want %v", sums.Pairs, want)
	}
}

func TestBotsThatBothFailToStartGetNoPoints(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		broken := botSpec("never-starts", t.TempDir())
		report, _ := hold(t, db, setupOf(t, "tictactoe", 1, broken, broken, "dumb"), 1)
		for _, standing := range report.Standings[:2] {
			if standing.Points != 0 || standing.Unplayed != 1 || standing.Forfeits != 1 || standing.Games() != 1 || standing.Place != 2 {
				t.Errorf("%+v", standing)
			}
		}
		if stored, err := db.CountGames(t.Context(), store.Filter{}); err != nil || stored != 2 || report.Unplayed != 1 || len(report.Habits) != 4 {
			t.Errorf("%d games are stored: %v, %+v", stored, err, report)
		}
	})
}

func TestPlaces(t *testing.T) {
	for want, gauntlet := range map[string]bool{"[4 1 1 3]": false, "[3 1 1 3]": true} {
		setup := setupOf(t, "tictactoe", 2, "dumb", "minimax", "minimax", "dumb")
		if setup.Gauntlet = gauntlet; !gauntlet {
			setup.Players[0] = setupOf(t, "tictactoe", 0, botSpec("never-starts", t.TempDir())).Players[0]
		}
		report, _ := hold(t, library(t), setup, 2)
		var places []int
		for _, standing := range report.Standings {
			places = append(places, standing.Place)
		}
		if fmt.Sprint(places) != want {
			t.Errorf("the places are %v, want %s", places, want)
		}
	}
}
