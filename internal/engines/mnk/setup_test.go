package mnk

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func engineFor(position game.Position) *Engine {
	return New(position.Rules().(*mnk.Rules), engine.Config{Memory: 4 << 20}).(*Engine)
}

// withStones sets a position from the stones of X and of O.
func withStones(spec, crosses, noughts string, turn game.Seat) game.Position {
	rules := must(mnk.Load(spec))
	cells := make([]game.Piece, rules.Board().Size())
	for index, stones := range []string{crosses, noughts} {
		for stone := range strings.FieldsSeq(stones) {
			cells[must(notation.GridCell(rules.Board(), game.Move(stone)))] = game.Piece(index + 1)
		}
	}
	return must(rules.ParsePosition(notation.Position(rules.Board(), cells, turn)))
}

// crowded plays at random, but for fives, until so many cells are empty. It
// mostly avoids fours too, which would make the position trivial.
func crowded(spec string, empties int, random *rand.Rand) game.Position {
	rules := must(mnk.Load(spec))
	b := board.New(rules.(*mnk.Rules), weights.Embedded())
	for {
		position := rules.Start(nil)
		for b.Set(position); b.Empties() > empties && !position.Outcome().Over; {
			moves, least := b.AppendLegal(nil), board.MakesFour
			if random.IntN(20) == 0 {
				least = board.MakesFive
			}
			calm := slices.DeleteFunc(slices.Clone(moves), func(move board.Cell) bool { return b.Threat(b.Turn(), move) >= least })
			if len(calm) > 0 {
				moves = calm
			}
			move := moves[random.IntN(len(moves))]
			b.Play(move)
			position = must(position.Play(move.Move()))
		}
		if !position.Outcome().Over {
			return position
		}
	}
}

func opponent(position game.Position) game.Seat { return position.Turn().Next(2) }

// checkLine replays a line, which must end in a win for a seat.
func checkLine(t *testing.T, position game.Position, line []game.Move, winner game.Seat) {
	t.Helper()
	end, _, err := notation.PlayList(position, notation.List(line))
	if err != nil || end.Outcome().Winner != winner {
		t.Errorf("%s: the line %v does not end in a win for %d (%v)", position, line, winner, err)
	}
}
