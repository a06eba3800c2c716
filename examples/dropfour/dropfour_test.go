package dropfour

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/gametest"
	"github.com/parlor-games/parlor/player"
)

func TestContract(t *testing.T) {
	rules, err := Load("DropFour")
	if err != nil {
		t.Fatal(err)
	}
	if err := gametest.Check(rules); err != nil {
		t.Fatal(err)
	}
}

func TestPiecesFall(t *testing.T) {
	_, err := Rules{}.Start(nil).Play("d2")
	if refusal, ok := errors.AsType[*game.MoveError](err); !ok || refusal.Fault != "floating" {
		t.Errorf("d2 over an empty d1 gave %v", err)
	}
}

func TestMinimaxSeesThreats(t *testing.T) {
	const emptyRows = "/-------/-------/-------"
	for text, want := range map[string]game.Move{
		"XXX-OO-/O------/-------" + emptyRows + " X": "d1", // wins across
		"O-----X/O-----X/------X" + emptyRows + " O": "g4", // blocks a column
		"XOOX--O/-XOO---/--XX---" + emptyRows + " X": "d4", // wins diagonally
		"--XX---/--OO---/-------" + emptyRows + " X": "b1", // makes two threats
	} {
		position, err := Rules{}.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := (player.Minimax{}).Move(t.Context(), player.Turn{Position: position}); got != want {
			t.Errorf("%s: got %s, want %s (%v)", text, got, want, err)
		}
	}
}

func TestMinimaxBeatsChance(t *testing.T) {
	const games = 20
	wins := 0
	for number := range games {
		seat := game.Seat(1 + number%seats)
		players := map[game.Seat]player.Player{
			seat:             player.Minimax{Depth: 4},
			seat.Next(seats): player.Random(rand.New(rand.NewPCG(uint64(number), 0))),
		}
		position := Rules{}.Start(nil)
		for !position.Outcome().Over {
			move, err := players[position.Turn()].Move(t.Context(), player.Turn{Position: position})
			if err == nil {
				position, err = position.Play(move)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if position.Outcome().Winner == seat {
			wins++
		}
	}
	if wins < games*9/10 {
		t.Errorf("minimax won only %d of %d games", wins, games)
	}
}

func FuzzText(f *testing.F) {
	f.Add("d1")
	f.Add(Rules{}.Start(nil).String())
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := (Rules{}).ParseMove(text); err == nil {
			if again, _ := (Rules{}).ParseMove(string(move)); again != move {
				t.Errorf("%s reads back as %s", move, again)
			}
		}
		if read, err := (Rules{}).ParsePosition(text); err == nil {
			if again, _ := (Rules{}).ParsePosition(read.String()); again != read {
				t.Errorf("%s reads back as %s", read, again)
			}
		}
	})
}
