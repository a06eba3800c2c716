package roster

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/player"
)

func TestWrittenFormsAndTitles(t *testing.T) {
	for text, want := range map[string][2]string{
		"hUmAnPLAyer":               {"human", "Player 2"},
		`Human:Name="Ana, María"`:   {"human", "Ana, María"},
		"RandomAI":                  {"random", "Random"},
		"minmaxai:depth=3":          {"minimax", "Minimax"},
		"IntelligentComputerPlayer": {"smart", "Level 4"},
		"smart:threads=1,level=04":  {"smart", "Level 4"},
		"smart:time=1000MS":         {"smart:time=1s", "Smart"},
		"smart:nodes=500,level=4":   {"smart:level=4,nodes=500", "Level 4"},
		"script:file=My/Moves.txt":  {"script:file=My/Moves.txt", "Script"},
	} {
		entry, err := Parse(text)
		if got := entry.Record(words.English(), 2); err != nil || got.Spec != want[0] || got.Name != want[1] {
			t.Errorf("%q read as %+v, %v", text, got, err)
		}
		if entry.ReachesOut() != (entry.Kind() == "script") {
			t.Errorf("%q reaches out: %v", text, entry.ReachesOut())
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, says := range map[string]string{
		"smart:time=5":        "with its unit",
		"smart:elo=9":         "it takes level, time, nodes, depth, threads or name",
		"minimax:depth=0":     "runs from 1 to 99",
		"script":              "needs the option file",
		"human:name=a\x1b[2J": "control characters",
		"human:name=" + strings.Repeat("李", 40): "up to 39 characters",
	} {
		if _, err := Parse(text); !words.IsBadInput(err) || !strings.Contains(words.English().Explain(err), says) {
			t.Errorf("%q gave %v, want it to say %q", text, err, says)
		}
	}
}

func TestEveryComputerPlaysEverySeatOfEveryGame(t *testing.T) {
	for _, name := range append(catalog.Names(), "cube:players=3", "five:size=7x4,k=4") {
		rules, err := catalog.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{"random", "dumb", "minimax:depth=2", "smart:level=1", "smart:nodes=500"} {
			random := rand.New(rand.NewPCG(1, 2))
			entry, _ := Parse(text)
			computer, err := entry.Player(rules, Supplies{Random: random})
			position := rules.Start(random)
			for ply := 0; ply < rules.Seats() && err == nil; ply++ {
				var move game.Move
				if move, err = computer.Move(t.Context(), player.Turn{Position: position}); err == nil {
					position, err = position.Play(move)
				}
			}
			if err != nil {
				t.Errorf("%s in %s: %v", text, name, err)
			}
		}
	}
}

func TestScriptTakesListsAndSingleMoves(t *testing.T) {
	rules, _ := catalog.Load("othello")
	read, err := parseScript(rules, "moves.txt", "1. f5 2. C3\r\n\r\n4 6 # row and column\rpass\na1b2")
	if want := []game.Move{"f5", "c3", "f4", "a1", "b2"}; err != nil || !slices.Equal(read.moves, want) {
		t.Errorf("read %v, %v", read.moves, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("smart:level=3,time=1s,name=Ana")
	f.Fuzz(func(t *testing.T, text string) {
		if entry, err := Parse(text); err == nil {
			if again, err := Parse(entry.String()); err != nil || again.String() != entry.String() {
				t.Errorf("%q was written as %q, which gave %v", text, entry, err)
			}
		}
	})
}

func FuzzScript(f *testing.F) {
	f.Add("f5 d6\n4 6 # two")
	rules, _ := catalog.Load("othello")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := parseScript(rules, "moves.txt", text); err != nil && !words.IsBadInput(err) {
			t.Errorf("%q failed with %v, not a refusal", text, err)
		}
	})
}

func TestScriptFindsItsPlace(t *testing.T) {
	rules, _ := catalog.Load("five")
	start := rules.Start(nil)
	for played, want := range map[string]game.Move{"": "a1", "a1 i9": "b2", "e5 e6": "a1", "e5 e6 a1 i9": "b2", "e5 e6 a1 i9 b2 i8": ""} {
		position, moves, _ := notation.PlayList(start, played)
		move, err := script{moves: []game.Move{"a1", "b2"}}.Move(t.Context(), player.Turn{Start: start, Position: position, Moves: moves})
		if move != want || (err != nil) != (want == "") {
			t.Errorf("after %q it played %q, %v; want %q", played, move, err, want)
		}
	}
}
