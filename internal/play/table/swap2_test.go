package table

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func swap2Setup(specs ...string) Setup {
	return Setup{Start: must(catalog.Load("five")).Start(nil), Players: must(roster.ParseAll(specs)), Swap2: true}
}

// playTo opens a table at a record, and plays until it holds so many moves.
func playTo(t *testing.T, plies int, rec record.Record, entries []roster.Entry) record.Record {
	t.Helper()
	seated := must(Open(rec, entries, Options{Random: rand.New(rand.NewPCG(1, 2))}))
	defer seated.Close()
	for seated.State().Ply() < plies {
		if err := seated.Step(t.Context()); err != nil || seated.State().Over() {
			t.Fatalf("the game stops at %v: %v, %v", seated.State().Record.Moves, err, seated.State().Forfeit)
		}
	}
	return seated.State().Record
}

func TestEveryKindGetsThroughSwap2(t *testing.T) {
	kinds := []string{"random", "dumb", "minimax:depth=1", "smart:level=1", "smart:level=4,nodes=3000", "smart:level=8,time=20ms", "smart:nodes=1"}
	for index, opener := range kinds {
		setup := swap2Setup(opener, kinds[(index+1)%len(kinds)])
		if rec := playTo(t, 7, setup.Record(words.English(), time.Time{}), setup.Players); !rec.Stage().Settled() {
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
	setup := swap2Setup(scriptOf(t, "Ana", "swap2 a1 b1 c1|Swap2 white|a3 b3"), scriptOf(t, "Bo", "swap2 add a2 b2 # two more|a4 b4"))
	rec := playTo(t, 6, setup.Record(words.English(), time.Time{}), setup.Players)
	rec = playTo(t, 9, rec, []roster.Entry{setup.Players[1], setup.Players[0]})
	if moves := notation.List(rec.Moves); moves != "a1 b1 c1 a2 b2 a3 a4 b3 b4" || rec.Name(1) != "Bo" {
		t.Errorf("%v played %s", rec.Players, moves)
	}
}

func TestAScriptTakesOverHalfSetStones(t *testing.T) {
	setup := swap2Setup(scriptOf(t, "Ana", "swap2 a1 b1 c1"), "dumb")
	rec := setup.Record(words.English(), time.Time{})
	rec.Moves = append(rec.Moves, "e5")
	if moves := notation.List(playTo(t, 3, rec, setup.Players).Moves); moves != "e5 b1 c1" {
		t.Errorf("the stones are %s", moves)
	}
}
