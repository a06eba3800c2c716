package service

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
)

// job is work for an engine, on one thread. Its context ends when the time
// for a search is up, and when the visitor leaves.
type job func(ctx context.Context, searcher engine.Engine) error

// search runs a job once a thread is free, with a new engine of bounded memory.
// It is the only way from a request to an engine. Positions are those that the
// visitor is to learn about, in the order of play: if a game in which engines
// may not help stands at one, the job is refused.
//
// Unless used is nil, it prefers one of those engines, which the job's result may then depend on.
func (c *call) search(positions []game.Position, length Length, used *spares, work job) error {
	if err := c.Rooms.AllowHelp(c.ctx, c.visitor, positions); err != nil {
		return err
	}
	if err := engines.Await(c.ctx, positions[0].Rules()); err != nil {
		return err
	}
	return c.Threads.Run(c.ctx, c.visitor.ID, length, func(ctx context.Context) (err error) {
		rules := positions[0].Rules()
		searcher := used.take(rules.Spec())
		if searcher == nil {
			searcher = engines.New(rules, engine.Config{Memory: c.Limits.SearchMemory})
		}
		defer used.put(rules.Spec(), searcher)
		ctx, cancel := context.WithTimeout(ctx, c.Limits.SearchTime)
		defer cancel()
		if err = work(ctx, searcher); errors.Is(err, context.DeadlineExceeded) {
			return words.Refusal("api.too-many.time", "Seconds", c.Limits.SearchTime.Seconds())
		}
		return err
	})
}
