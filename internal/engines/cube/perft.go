package cube

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// Perft counts the leaves of the game's tree at a depth, on the engine's own
// board. A finished game is one leaf. If the context ends first, the error is
// the context's.
func (*core) Perft(ctx context.Context, position game.Position, depth int) (int64, error) {
	if depth < 1 || position.Outcome().Over {
		return 1, nil
	}
	prepareTables()
	counter := leafCounter{threeSeats: position.Rules().Seats() == 3}
	counter.start(engine.NewBudget(ctx, engine.Limits{}, 0))
	leaves := counter.count(newBoard(position), depth)
	if counter.stopped {
		return 0, ctx.Err()
	}
	return leaves, nil
}

type leafCounter struct {
	meter
	gapCache
	threeSeats bool
}

// count takes a game that is not over.
func (c *leafCounter) count(b board, depth int) (leaves int64) {
	moves := b.legal()
	if depth == 1 || c.exhausted() {
		return int64(moves.count())
	}
	for ; moves != 0; moves &= moves - 1 {
		c.nodes++
		switch after := b.push(moves.first()); {
		case after.empty() == 0 || c.hasLine(after.mover) || c.hasLine(after.next) || c.threeSeats && c.hasLine(after.third):
			leaves++
		case c.threeSeats:
			leaves += c.count(after.rotate(), depth-1)
		default:
			leaves += c.count(after.swap(), depth-1)
		}
	}
	return leaves
}
