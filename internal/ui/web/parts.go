package web

import (
	"github.com/prometheus/client_golang/prometheus"

	"context"
	"time"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
)

// rooms is a lobby as [service.Rooms], which times its actions.
type rooms struct {
	*lobby.Lobby
	seconds prometheus.Observer
}

func (r rooms) Act(ctx context.Context, id string, visitor session.Visitor, action session.Action) error {
	began := time.Now()
	err := r.Lobby.Act(ctx, id, visitor, action)
	if err == nil {
		r.seconds.Observe(time.Since(began).Seconds())
	}
	return err
}

// threads is a pool as [service.Threads], whose long work gives way to games.
type threads struct{ *lobby.Pool }

func (t threads) Run(ctx context.Context, visitor string, length service.Length, work func(context.Context) error) error {
	return t.Pool.Run(ctx, visitor, length, func(ctx context.Context) error {
		if length == service.Short {
			return work(ctx)
		}
		return aside(goHumbly, func() error { return work(ctx) })
	})
}
