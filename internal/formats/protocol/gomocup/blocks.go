package gomocup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// blocks are the moves that Yixin-Board's user has barred. They outlast START, which
// comes before most moves, and bind the move that is being chosen but not the lines after it.
type blocks map[block]bool

// block bars a point always, or only for one colour, or only after certain stones.
type block struct {
	at     point
	colour game.Seat
	after  string
}

// keyOf is the same for stones that were played in another order. It is never empty.
func keyOf(stones []point) string {
	var colours [2][]string
	for index, at := range stones {
		colours[index%2] = append(colours[index%2], at.String())
	}
	slices.Sort(colours[0])
	slices.Sort(colours[1])
	return fmt.Sprint(colours)
}

// change carries out a command with its points. A path is a whole game, of which the last move is barred.
func (b blocks) change(command string, listed []point) {
	bars := !strings.HasSuffix(command, "UNDO")
	switch last := len(listed) - 1; {
	case strings.HasSuffix(command, "RESET"):
		maps.DeleteFunc(b, func(barred block, _ bool) bool {
			return barred.colour == game.NoSeat && (barred.after != "") == strings.Contains(command, "PATH")
		})
	case !strings.Contains(command, "PATH"):
		for _, at := range listed {
			b[block{at: at}] = bars
		}
	case last >= 0:
		b[block{at: listed[last], after: keyOf(listed[:last])}] = bars
	}
}

// forbid reads "add" or "del", a point, and 0 for Black or 1 for White.
func (b blocks) forbid(text string) error {
	verb, rest := split(text)
	read := notation.Numbers(rest)
	if verb != "ADD" && verb != "DEL" || len(read) != 3 || read[2] != 0 && read[2] != 1 {
		return &game.MoveError{Fault: game.UnreadableMove, Move: text, Want: []string{"add 2 3 0"}}
	}
	b[block{at: point{read[0], read[1]}, colour: game.Seat(read[2] + 1)}] = verb == "ADD"
	return nil
}

// allowed lists the legal moves that are not barred. If all are, it lists them all, since a move is owed.
func (b blocks) allowed(position game.Position, stones []point) []game.Move {
	after := keyOf(stones)
	moves := slices.DeleteFunc(slices.Clone(position.Legal()), func(move game.Move) bool {
		at := pointOf(move)
		return b[block{at: at}] || b[block{at: at, colour: position.Turn()}] || b[block{at: at, after: after}]
	})
	if len(moves) == 0 {
		return position.Legal()
	}
	return moves
}
