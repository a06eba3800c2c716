package table

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func swap2Table(specs ...string) session.State {
	setup := session.Setup{Place: session.Place{Game: "five", Seed: new(uint64(1))}, Players: session.Players(must(roster.ParseAll(specs))...), Swap2: true}
	return must(session.Begin(setup, session.Visitor{}, words.English(), time.Time{}))
}

// playTo opens a table, and plays until its game holds so many moves.
func playTo(t *testing.T, plies int, state session.State) session.State {
	t.Helper()
	states := make(chan session.State, 100)
	seated := must(Open(t.Context(), state, Options{
		Time: clock.System{}, Keep: func(session.State, session.Save) {}, Show: func(state session.State, _ session.Event) { states <- state },
	}))
	defer seated.Close()
	if err := cmp.Or(seated.Ready(t.Context()), seated.Send(session.Presence{Attended: true})); err != nil {
		t.Fatal(err)
	}
	for state.Game.Ply() < plies {
		if state = <-states; state.Game.Over() {
			t.Fatalf("the game stops at %v: %v", state.Game.Record.Moves, state.Game.Forfeit)
		}
	}
	return must(session.Restore(state.Table, state.Game.Record))
}

func TestEveryKindGetsThroughSwap2(t *testing.T) {
	kinds := []string{"random", "dumb", "minimax:depth=1", "smart:level=1", "smart:level=4,nodes=3000", "smart:level=8,time=20ms", "smart:nodes=1"}
	for index, opener := range kinds {
		state := swap2Table(opener, kinds[(index+1)%len(kinds)])
		if rec := playTo(t, 7, state).Game.Record; !rec.Stage().Settled() {
			t.Errorf("%v are still at the stage %s", rec.Players, rec.Stage().Name)
		}
	}
}

func scriptOf(t *testing.T, name, lines string) string {
	path := filepath.Join(t.TempDir(), "moves.txt")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(lines, "|", "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return `script:name=` + name + `,file="` + path + `"`
}

func TestScriptsGoOnAfterAResumedSwap(t *testing.T) {
	state := swap2Table(scriptOf(t, "Ana", "swap2 a1 b1 c1|Swap2 white|a3 b3"), scriptOf(t, "Bo", "swap2 add a2 b2 # two more|a4 b4"))
	rec := playTo(t, 9, playTo(t, 6, state)).Game.Record
	if moves := notation.List(rec.Moves); moves != "a1 b1 c1 a2 b2 a3 a4 b3 b4" || rec.Name(1) != "Bo" {
		t.Errorf("%v played %s", rec.Players, moves)
	}
}

func TestAScriptTakesOverHalfSetStones(t *testing.T) {
	state := swap2Table(scriptOf(t, "Ana", "swap2 a1 b1 c1"), "dumb")
	rec := state.Game.Record
	rec.Moves = append(rec.Moves, "e5")
	if moves := notation.List(playTo(t, 3, must(session.Restore(state.Table, rec))).Game.Record.Moves); moves != "e5 b1 c1" {
		t.Errorf("the stones are %s", moves)
	}
}
