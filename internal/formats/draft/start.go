package draft

import (
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Start reads the position that a file gives. Without one it is the game's
// usual start, which a game with a random layout does not have.
func Start(rules game.Rules, position string) (game.Position, error) {
	if position != "" {
		return rules.ParsePosition(position)
	}
	source := &watchedSource{}
	start := rules.Start(rand.New(source))
	if source.used {
		return nil, words.Refusal("files.no-start", "Game", rules.Spec())
	}
	return start, nil
}

// watchedSource notes whether a start was drawn at random.
type watchedSource struct {
	rand.PCG
	used bool
}

func (c *watchedSource) Uint64() uint64 {
	c.used = true
	return c.PCG.Uint64()
}
