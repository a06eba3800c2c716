package lobby

import (
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
)

func TestAComputerThatHasThoughtLongIsExpectedTo(t *testing.T) {
	for times, want := range map[[4]int64]service.Length{{1000, 0, 0, 0}: service.Long, {20, 9000, 20, 9000}: service.Short} {
		played, err := referee.New(record.Record{
			Game: "tictactoe", Start: "---/---/--- X", Players: make([]record.Player, 2), Moves: []game.Move{"b2", "a1", "c1", "a3"}, Times: times[:],
		})
		if err != nil || expectedLength(played) != want {
			t.Errorf("after the times %v: want %v, %v", times, want, err)
		}
	}
}
