package puzzle

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func at(spec, position string) game.Position {
	return must(must(catalog.Load(spec)).ParsePosition(position))
}

// stones is a position given by the cells of X and of O, with X or O to move.
func stones(spec, x, o string, turn game.Seat) game.Position {
	board := must(catalog.Load(spec)).Board()
	cells := make([]game.Piece, board.Size())
	for index, list := range []string{x, o} {
		for move := range strings.FieldsSeq(list) {
			cells[must(notation.GridCell(board, game.Move(move)))] = game.Piece(index + 1)
		}
	}
	return at(spec, notation.Position(board, cells, turn))
}

func pose(t *testing.T, position game.Position, goal string) (*Checker, Puzzle) {
	t.Helper()
	checker := must(NewChecker(position.Rules()))
	made, err := checker.Make(t.Context(), position, must(ParseGoal(goal)))
	if err != nil {
		t.Fatalf("%s, %s: %v", position, goal, err)
	}
	return checker, made
}

func collectionOf(name string) Collection { return must(For(must(catalog.Load(name)))) }

func english(message words.Message) string { return words.English().Tell(message) }
