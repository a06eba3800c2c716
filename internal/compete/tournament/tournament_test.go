package tournament

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func library(t testing.TB) *store.Store { return storetest.Open(t, storetest.SQLite(t)) }

func transcript(games []Played) (lines []string) {
	for _, played := range games {
		lines = append(lines, fmt.Sprint(played.Number, played.Players, played.Record.Start, played.Record.Moves, played.Winner))
	}
	return lines
}

func TestTheScheduleHoldsEveryGameOnce(t *testing.T) {
	for seats := 2; seats <= 3; seats++ {
		for games := 1; games <= 13; games++ {
			setup := setupOf(t, fmt.Sprint("cube:players=", seats), games)
			// Two join late, each after the games have been raised, and one of the six is dropped.
			plan := newSchedule(setup, entrants{make([]string, 6), []int{5, 0, 1, 3, 4}, []stage{{3, (games + 2) / 3}, {5, (games + 1) / 2}}})
			numbers, seatings := map[int]bool{}, map[string]bool{}
			for place := range plan.total() {
				number := plan.numberAt(place)
				at := plan.slotOf(number)
				numbers[number], seatings[fmt.Sprint(at.round, plan.seated(at))] = true, true
				if !plan.holds(number) || place > 0 && plan.compare(plan.numberAt(place-1), number) >= 0 {
					t.Fatalf("%d seats, %d games: game %d is out of place", seats, games, number)
				}
			}
			if len(numbers) != 10*games || len(seatings) != 10*games {
				t.Errorf("%d seats, %d games: %d numbers and %d seatings", seats, games, len(numbers), len(seatings))
			}
		}
	}
	if got := fmt.Sprint(pairingsOf(4, 2, true), pairingsOf(4, 3, true)); got != "[[0 1] [0 2] [0 3]] [[0 1 2] [0 1 3] [0 2 3]]" {
		t.Errorf("the gauntlets are %s", got)
	}
}

func TestASeedRepeatsWhateverTheConcurrency(t *testing.T) {
	specs := []string{"cube", "othello", "five"}
	if testing.Short() {
		specs = specs[:1]
	}
	for _, spec := range specs {
		setup := setupOf(t, spec, 4, "smart:level=2", "smart:nodes=200", "random")
		setup.Plies = starts.DefaultPlies(setup.Rules)
		_, alone := hold(t, library(t), setup, 1)
		_, together := hold(t, library(t), setup, 5)
		if len(alone) != 12 || !slices.Equal(transcript(alone), transcript(together)) {
			t.Errorf("%s:\n%v\n%v", spec, transcript(alone), transcript(together))
		}
		startOf := func(played Played) string { return fmt.Sprint(played.Record.Start, played.Record.Moves[:setup.Plies]) }
		if given := alone[0].Record.Given; given != setup.Plies {
			t.Errorf("%s: the record has %d given moves, want %d", spec, given, setup.Plies)
		}
		if startOf(alone[0]) != startOf(alone[1]) || alone[0].Players[0] != alone[1].Players[1] || startOf(alone[0]) == startOf(alone[6]) {
			t.Errorf("%s: openings are not played from both sides: %v", spec, transcript(alone))
		}
	}
}

func TestATestStopsAtTheSameGameWhateverTheConcurrency(t *testing.T) {
	setup, db := setupOf(t, "tictactoe", 0, "minimax", "random"), library(t)
	setup.SPRT = rating.SPRT{Elo1: 100, Alpha: 0.05, Beta: 0.05}
	alone, _ := hold(t, library(t), setup, 1)
	together, _ := hold(t, db, setup, 8)
	again, _ := hold(t, db, setup, 8)
	if alone.Verdict != rating.H1 || alone.Games > 100 || together.Games != alone.Games || together.Pairs != alone.Pairs || again.Pairs != alone.Pairs {
		t.Errorf("%+v\n%+v\n%+v", alone, together, again)
	}
}

func TestThreeSeatsShareEachPoint(t *testing.T) {
	report, _ := hold(t, library(t), setupOf(t, "cube:players=3", 0, "random", "dumb", botSpec("crashes", t.TempDir())), 2)
	points := 0.0
	for _, standing := range report.Standings {
		points += standing.Points
	}
	if crasher := report.Standings[2]; report.Games != 12 || points < 11.999 || points > 12.001 || crasher.Forfeits != 4 || crasher.Against[0].Games != 12 {
		t.Errorf("%+v", report)
	}
}

func TestContinuing(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		setup := setupOf(t, "tictactoe", 3, "random", "random", "dumb")
		_, first := hold(t, db, setup, 2)
		check(t, db.DeleteGames(t.Context(), first[0].ID))
		setup.Games = 6
		_, whole := hold(t, library(t), setup, 1)
		setup.Seed++
		_, continued := hold(t, db, setup, 2)
		stored, err := db.CountGames(t.Context(), store.Filter{Origin: "tournament"})
		check(t, err)
		if stored != 17 || continued[0].Winner != whole[0].Winner || !slices.Equal(transcript(continued[1:]), transcript(whole[1:])) {
			t.Errorf("%d games are stored:\n%v\n%v", stored, transcript(continued), transcript(whole))
		}
		for want, change := range map[string]func(*Setup){
			"its game is tictactoe, not five":   func(s *Setup) { s.Rules = setupOf(t, "five", 0).Rules },
			"dumb plays in the tournament test": func(s *Setup) { s.Players = s.Players[:2] },
			"began without --time 1s":           func(s *Setup) { s.Time = time.Second },
			"began without --gauntlet":          func(s *Setup) { s.Gauntlet = true },
			"began with --seed 7":               func(s *Setup) { s.SeedGiven = true },
			"began with other openings":         func(s *Setup) { s.Openings = make([]starts.Opening, 1) },
			"has --games 6, which may be raise": func(s *Setup) { s.Games = 4 },
		} {
			changed := setup
			change(&changed)
			if _, err := Open(t.Context(), db, changed); !words.IsBadInput(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v, want %q", err, want)
			}
		}
	})
}

func TestAResultIsStoredOnce(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		setup := setupOf(t, "tictactoe", 1, "dumb", "dumb")
		_, games := hold(t, library(t), setup, 1)
		tournament, err := Open(t.Context(), db, setup)
		check(t, err)
		stood := make([]int, 8)
		var group sync.WaitGroup
		for index := range stood {
			group.Go(func() {
				rival := games[0]
				rival.Plies = index + 1
				saved, _ := Save(t.Context(), db, tournament.TournamentKey, rival)
				stood[index] = saved.Plies
			})
		}
		group.Wait()
		if stored, err := db.CountGames(t.Context(), store.Filter{}); err != nil || stored != 1 || slices.Min(stood) != slices.Max(stood) {
			t.Errorf("%d games are stored, and %v stand: %v", stored, stood, err)
		}
	})
}

func TestLabels(t *testing.T) {
	players := setupOf(t, "five", 0, "random", "random", "dumb:name=random #1", "smart:level=4", "engine:cmd=python3 a/bot.py").Players
	if got := strings.Join(Labels(players), "|"); got != "random #1 #1|random #2|random #1 #3|smart|bot.py" {
		t.Error(got)
	}
}
