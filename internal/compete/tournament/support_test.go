package tournament

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/bot"
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/player"
)

// TestMain lets the test binary be a bot: "as-bot MANNER FOLDER".
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "as-bot" {
		serve(os.Args[2], os.Args[3])
		return
	}
	// The race detector would otherwise wait for a second at each bot's exit.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

// serve leaves its process id in the folder, and plays the first legal move. In seat 2 it shows its manner.
func serve(manner, folder string) {
	_ = os.WriteFile(folder+"/"+strconv.Itoa(os.Getpid()), nil, 0o600)
	fmt.Fprintln(os.Stderr, "this bot", manner)
	if manner == "never-starts" {
		os.Exit(1)
	}
	_ = bot.Serve(context.Background(), manner, player.Func(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		if turn.Position.Turn() == 2 {
			misbehave(manner)
		}
		return player.Dumb().Move(ctx, turn)
	}), os.Stdin, os.Stdout)
}

func misbehave(manner string) {
	switch manner {
	case "crashes":
		os.Exit(3)
	case "stalls":
		time.Sleep(time.Hour)
	case "dawdles":
		time.Sleep(700 * time.Millisecond)
	case "floods":
		fmt.Print(strings.Repeat("x", 1<<20))
	case "cheats":
		fmt.Println(`{"move":"a1"}`)
	case "babbles":
		fmt.Println("hello")
	}
}

func botSpec(manner, folder string) string {
	self, _ := os.Executable()
	return fmt.Sprintf("engine:cmd='%s' as-bot %s '%s',timeout=1m", self, manner, folder)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func setupOf(t testing.TB, spec string, games int, players ...string) Setup {
	t.Helper()
	rules, err := catalog.Load(spec)
	check(t, err)
	entries, err := roster.ParseAll(players)
	check(t, err)
	return Setup{Name: "test", Rules: rules, Players: entries, Games: games, Seed: 7}
}

// hold runs a tournament to its end, and gives the games in the order in which they were counted.
func hold(t testing.TB, db *store.Store, setup Setup, tables int) (report Report, games []Played) {
	t.Helper()
	tournament, err := Open(t.Context(), db, setup)
	check(t, err)
	tournament.Counted = func(played Played) error {
		games = append(games, played)
		return nil
	}
	host := &Host{Tables: tables, Language: words.English()}
	defer host.Rest()
	check(t, tournament.Load(t.Context()))
	check(t, tournament.Play(t.Context(), host))
	report, err = tournament.Finish()
	check(t, err)
	return report, games
}
