package player

import (
	"context"
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
)

// Dumb plays the first legal move.
func Dumb() Player {
	return picker(func(int) int { return 0 })
}

// Random plays a uniformly random legal move, drawn from chance, which may be
// nil where no seed is wanted.
func Random(chance *rand.Rand) Player {
	if chance == nil {
		return picker(rand.IntN)
	}
	return picker(chance.IntN)
}

func picker(pick func(count int) int) Player {
	return Func(func(_ context.Context, turn Turn) (game.Move, error) {
		legal := turn.Position.Legal()
		if len(legal) == 0 {
			return "", ErrNoMove
		}
		return legal[pick(len(legal))], nil
	})
}
