package tournament

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// runsIn counts the runs of bots that have left their mark in a folder, and those that still live.
func runsIn(t *testing.T, folder string) (all, living int) {
	marks, err := os.ReadDir(folder)
	check(t, err)
	for _, mark := range marks {
		if _, err := os.Stat("/proc/" + mark.Name()); err == nil && runtime.GOOS == "linux" {
			living++
		}
	}
	return len(marks), living
}

func TestABotForfeitsOnlyTheGameInWhichItFails(t *testing.T) {
	for _, bad := range []struct {
		manner string
		pace   Pace
		kind   outside.Kind
	}{
		{"crashes", Pace{}, outside.Crashed},
		{"floods", Pace{}, outside.Flooded},
		{"cheats", Pace{}, outside.Illegal},
		{"babbles", Pace{}, outside.Unreadable},
		{"stalls", Pace{Time: 2 * time.Second}, outside.Stalled},
		{"stalls", Pace{Clock: clock.Control{Total: 4 * time.Second}}, outside.Overran},
	} {
		t.Run(string(bad.kind), func(t *testing.T) {
			t.Parallel()
			folder, db := t.TempDir(), library(t)
			setup := setupOf(t, "tictactoe", 2, "dumb", botSpec(bad.manner, folder))
			setup.Pace = bad.pace
			hold(t, db, setup, 1)
			// The second run plays nothing, so its report comes from the store.
			report, _ := hold(t, db, setup, 1)
			if standing := report.Standings[1]; standing.Wins != 1 || standing.Forfeits != 1 || len(report.Habits) != 1 {
				t.Fatalf("%+v", report)
			}
			forfeit := report.Habits[0].Fault
			if forfeit.Kind != bad.kind || forfeit.Position != "X--/---/--- O" || !strings.Contains(fmt.Sprint(forfeit.Exchange), `> {"type":"turn"`) ||
				!slices.Contains(forfeit.Stderr, "this bot "+bad.manner) {
				t.Errorf("%+v", forfeit)
			}
			if all, living := runsIn(t, folder); all != 2 || living != 0 {
				t.Errorf("%d of %d runs live on", living, all)
			}
		})
	}
}

func TestALateMoveAndAFailedStartForfeit(t *testing.T) {
	t.Parallel()
	setup := setupOf(t, "tictactoe", 1, "dumb", botSpec("dawdles", t.TempDir()))
	setup.Time = 100 * time.Millisecond
	if _, games := hold(t, library(t), setup, 1); games[0].Loser != 2 || games[0].Forfeit.Kind != outside.Overran {
		t.Errorf("%+v", games[0].Forfeit)
	}
	report, games := hold(t, library(t), setupOf(t, "tictactoe", 2, "dumb", botSpec("never-starts", t.TempDir())), 1)
	if report.Standings[1].Forfeits != 2 || games[1].Record.Reason != record.ByForfeit || games[1].Forfeit.Kind != outside.Crashed {
		t.Errorf("%+v", games)
	}
}

func TestTheTimeForAMoveBindsOurOwnPlayers(t *testing.T) {
	t.Parallel()
	setup := setupOf(t, "othello", 1, "minimax:depth=40", "smart:level=8")
	setup.Time = time.Millisecond
	if _, games := hold(t, library(t), setup, 1); games[0].Forfeit != nil || !games[0].Record.Over || games[0].CPU[0] <= 0 {
		t.Errorf("%+v", games[0].Result)
	}
	fixture := Fixture{Pace: setup.Pace, Players: make([]record.Player, 2)}
	if limits := new(Host).seat(setup.Rules, fixture, setup.Players[1], 1).own.(engine.Player).Limits; limits.Time != setup.Time {
		t.Errorf("the engine has the limits %+v", limits)
	}
}

func TestProgramsAreReusedButFewAreKept(t *testing.T) {
	folder := t.TempDir()
	setup := setupOf(t, "tictactoe", 6, "dumb", botSpec("behaves", folder))
	_, games := hold(t, library(t), setup, 1)
	if last := games[len(games)-1]; runtime.GOOS == "linux" && slices.Min(last.CPU) <= 0 {
		t.Errorf("a short game took the processor times %v", last.CPU)
	}
	setup.Restart = true
	hold(t, library(t), setup, 1)
	if all, _ := runsIn(t, folder); all != 1+6 {
		t.Errorf("the bot ran %d times", all)
	}

	tournament, err := Open(t.Context(), library(t), setupOf(t, "tictactoe", 1, slices.Repeat([]string{botSpec("behaves", folder)}, 6)...))
	check(t, err)
	host := &Host{Tables: 1, Language: words.English()}
	defer host.Rest()
	check(t, tournament.Play(t.Context(), host))
	if _, living := runsIn(t, folder); living > idlePerTable {
		t.Errorf("%d programs are kept", living)
	}
}

// BenchmarkMove is a whole tournament between two outside bots that do not think,
// so the time for a move is an upper bound: it includes the bot, the pipes and the store.
func TestSwap2DoesNotDependOnAProgramsEarlierGames(t *testing.T) {
	setup := setupOf(t, "five", 2, botSpec("behaves", t.TempDir()), "dumb")
	start := starts.Opening{Start: setup.Rules.Start(nil).String()}
	fixture := Fixture{Game: "five", Opening: start, OpeningRule: "swap2", Players: make([]record.Player, 2), Seed: 1}
	host := &Host{Tables: 1, Language: words.English()}
	defer host.Rest()
	first, err := host.Play(t.Context(), fixture, setup.Players)
	check(t, err)
	again, err := host.Play(t.Context(), fixture, setup.Players)
	check(t, err)
	if first.Reason != record.ByRules || !slices.Equal(first.Record.Moves, again.Record.Moves) {
		t.Errorf("one seed gave %v, ended by %s, and then %v", first.Record.Moves, first.Reason, again.Record.Moves)
	}
}

func BenchmarkMove(b *testing.B) {
	spec, plies := botSpec("behaves", b.TempDir()), 0
	setup := setupOf(b, "othello", 100, spec, spec)
	for b.Loop() {
		_, games := hold(b, library(b), setup, 1)
		for _, played := range games {
			plies += played.Plies
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(plies), "ms/move")
}
