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
	chance := &watchedChance{}
	start := rules.Start(rand.New(chance))
	if chance.used {
		return nil, words.Refusal("files.no-start", "Game", rules.Spec())
	}
	return start, nil
}

// watchedChance notes whether a start was drawn at random.
type watchedChance struct {
	rand.PCG
	used bool
}

func (c *watchedChance) Uint64() uint64 {
	c.used = true
	return c.PCG.Uint64()
}
