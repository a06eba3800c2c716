package roster

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/player"
)

// standIn makes the decisions of the opening for a player that cannot. Stones set by
// that player's own best moves would hand the game to whoever chooses next.
func standIn(rules game.Rules, supplies Supplies) engine.Player {
	const level, memory = 6, 1 << 20
	if !slices.ContainsFunc(openings.For(rules), opening.SettlesSeats) {
		return engine.Player{} // no such game asks for a decision
	}
	searcher := engines.New(rules, engine.Config{Memory: memory})
	return engine.Player{Engine: searcher, Level: level, Random: supplies.Random}
}

// gambler is the random player, whose choices are random too.
type gambler struct {
	player.Player
	random *rand.Rand
}

func (g gambler) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	if choices := turn.Stage.Choices(); len(choices) > 0 {
		return opening.Decision{Choice: choices[g.random.IntN(len(choices))]}, nil
	}
	if turn.Stage.Restricts() {
		legal := turn.Legal()
		return opening.Stone(legal[g.random.IntN(len(legal))], nil)
	}
	return opening.Stone(g.Move(ctx, turn.Turn))
}
