package tournament

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// outcomes tells each game by its players and moves, whatever its number.
func outcomes(games []Played) (lines []string) {
	for _, played := range games {
		lines = append(lines, fmt.Sprint(played.Record.Players, played.Record.Moves))
	}
	return slices.Sorted(slices.Values(lines))
}

func named(names string) (specs []string) {
	for name := range strings.FieldsSeq(names) {
		specs = append(specs, "random:name="+name)
	}
	return specs
}

func TestPlayersComeAndGo(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		numbers := map[int]string{}
		for _, step := range []struct {
			players, replay, drop string
			games, played         int
		}{
			{players: "B D A", games: 2, played: 6},
			{players: "A B C D", games: 2, played: 6},
			{players: "A B C D", replay: "B", games: 4, played: 6 + 12},
			{players: "A B C D E", drop: "D", games: 4, played: 12},
			{players: "E C", drop: "A B D", games: 4},
			{players: "D C E", games: 4, played: 8},
		} {
			setup := setupOf(t, "tictactoe", step.games, named(step.players)...)
			setup.Replay, setup.Drop = strings.Fields(step.replay), strings.Fields(step.drop)
			report, games := hold(t, db, setup, 2)

			setup.Players = slices.DeleteFunc(setup.Players, func(entry roster.Entry) bool { return slices.Contains(setup.Drop, entry.Name()) })
			setup.Replay, setup.Drop = nil, nil
			fresh, want := hold(t, library(t), setup, 1)
			stored, err := db.CountGames(t.Context(), store.Filter{})
			check(t, err)
			if report.Games-report.Earlier != step.played || stored != len(want) || !slices.Equal(outcomes(games), outcomes(want)) || report.Pairs != fresh.Pairs {
				t.Fatalf("%+v: %+v, %d are stored:\n%v\n%v", step, report.Counts, stored, outcomes(games), outcomes(want))
			}
			for index, standing := range report.Standings {
				if other := fresh.Standings[index]; !slices.Equal(standing.Against, other.Against) || math.Abs(standing.Elo-other.Elo) > 1e-3 {
					t.Errorf("%+v: got %+v, want %+v", step, standing, other)
				}
			}
			for _, played := range games {
				players := fmt.Sprint(played.Record.Players)
				if was, taken := numbers[played.Number]; taken && was != players {
					t.Errorf("game %d was of %s, and is of %s", played.Number, was, players)
				}
				numbers[played.Number] = players
			}
		}
	})
}

func TestALatePlayerGetsTheOpeningsThatWerePlayed(t *testing.T) {
	xot, err := openings.Load("xot")
	check(t, err)
	for name, change := range map[string]func(*Setup){
		"generated": func(s *Setup) { s.Plies = 6 },
		"dealt":     func(s *Setup) { s.OpeningRule = xot },
	} {
		db, setup := library(t), setupOf(t, "othello", 4, named("A B")...)
		change(&setup)
		_, games := hold(t, db, setup, 1)
		want := map[int][]game.Move{}
		for _, played := range games {
			want[played.Opening] = played.Record.Moves[:played.Record.Given]
		}

		setup.Players = setupOf(t, "othello", 0, named("A B C")...).Players
		continued, err := Open(t.Context(), db, setup)
		check(t, err)
		check(t, continued.Load(t.Context()))
		// Another seed stands for a Parlor that draws other openings.
		continued.Seed++
		pending := slices.Collect(continued.Pending())
		if len(pending) != 8 {
			t.Fatalf("%s: games %v are to be played", name, pending)
		}
		for _, number := range pending {
			fixture, err := continued.Fixture(t.Context(), number)
			check(t, err)
			if first := want[continued.schedule.slotOf(number).round+1]; len(first) == 0 || !slices.Equal(fixture.Moves, first) {
				t.Errorf("%s: game %d opens with %v, and the others with %v", name, number, fixture.Moves, first)
			}
		}
	}
}

func TestNoResultIsLostByAccident(t *testing.T) {
	db, setup := library(t), setupOf(t, "tictactoe", 2, named("A B C")...)
	setup.Gauntlet, setup.Local = true, true
	hold(t, db, setup, 1)
	withB := func(spec string) []roster.Entry {
		return setupOf(t, "tictactoe", 0, "random:name=A", spec, "random:name=C").Players
	}
	for want, change := range map[string]func(*Setup){
		`by --drop "C"`:                func(s *Setup) { s.Players = s.Players[:2] },
		`as random, not dumb`:          func(s *Setup) { s.Players = withB("dumb:name=B") },
		`"./absent" is not found`:      func(s *Setup) { s.Players, s.Replay = withB("engine:cmd=./absent,name=B"), []string{"B"} },
		"no player Z; choose A, B or":  func(s *Setup) { s.Replay = []string{"B", "Z"} },
		"both replayed and dropped":    func(s *Setup) { s.Replay, s.Drop = []string{"B"}, []string{"random:name=B"} },
		"its first player is A":        func(s *Setup) { s.Drop = []string{"A"} },
		"from 2 to 256 players, not 1": func(s *Setup) { s.Drop = []string{"B", "C"} },
		"no tournament named tset":     func(s *Setup) { s.Name, s.Drop = "tset", []string{"B"} },
	} {
		changed := setup
		change(&changed)
		if _, err := Open(t.Context(), db, changed); !words.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	setup.Players, setup.Replay = withB("dumb:name=B"), []string{"B"}
	if report, _ := hold(t, db, setup, 1); report.Games != 4 || report.Earlier != 2 {
		t.Errorf("%+v", report.Counts)
	}
}

func TestAnOutdatedCommandStoresNothing(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		setup, host := setupOf(t, "tictactoe", 2, named("A B")...), &Host{Tables: 1}
		first, err := Open(t.Context(), db, setup)
		check(t, err)
		setup.Replay = []string{"A"}
		second, err := Open(t.Context(), db, setup)
		check(t, err)
		if err := first.Play(t.Context(), host); !errors.Is(err, record.ErrTournamentChanged) {
			t.Errorf("after a replay, got %v", err)
		}
		check(t, second.Play(t.Context(), host))
		if deleted, err := db.DeleteTournament(t.Context(), second.ID); err != nil || deleted != 2 {
			t.Errorf("%d games are deleted: %v", deleted, err)
		}
		if _, err := second.Refresh(t.Context()); !errors.Is(err, record.ErrTournamentChanged) {
			t.Errorf("after deleting, got %v", err)
		}
	})
}

func TestFileNames(t *testing.T) {
	if got := strings.Join(fileNames([]string{"Ana", "ana", "../..", "<b>é</b>", "smart:level=1", "?"}), " "); got != "Ana ana~2 _ b_é_b smart_level_1 _~6" {
		t.Error(got)
	}
}
