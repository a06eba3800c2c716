package lobby

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/player"
)

// computer is built anew for each move, on one of the lobby's threads. So a
// waiting game holds no tables, and a seed repeats a game across restarts too.
type computer struct {
	lobby      *Lobby
	room, spec string
	seed       uint64
}

func (c computer) Move(ctx context.Context, turn player.Turn) (game.Move, error) {
	return opening.Move(c.Decide(ctx, opening.Turn{Turn: turn}))
}

func (c computer) Decide(ctx context.Context, turn opening.Turn) (decision opening.Decision, err error) {
	entry, err := admissible(c.spec)
	if err != nil {
		return decision, err
	}
	asked, limits := c.lobby.Time.Now(), c.lobby.Limits
	release, err := c.lobby.computers.Acquire(ctx, c.room)
	if err != nil {
		return decision, err
	}
	defer release()
	if turn.Left > 0 {
		turn.Left = max(turn.Left-c.lobby.Time.Now().Sub(asked), 1)
	}
	random := rand.New(rand.NewPCG(c.seed, uint64(len(turn.Moves))))
	built, err := entry.Player(turn.Position.Rules(), roster.Supplies{Random: random, Engine: engine.Config{Memory: limits.MoveMemory}})
	if err != nil {
		return decision, err
	}
	ctx, cancel := context.WithTimeout(ctx, limits.MoveTime)
	defer cancel()
	decision, err = opening.Ask(ctx, built, turn)
	if errors.Is(err, context.DeadlineExceeded) {
		err = words.Failure("lobby.slow", "Time", clock.Short(limits.MoveTime))
	}
	return decision, err
}
