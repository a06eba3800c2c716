package web

import (
	"github.com/prometheus/client_golang/prometheus"

	"context"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
)

// rooms is a lobby as [service.Rooms], which times its actions.
type rooms struct {
	*lobby.Lobby
	seconds prometheus.Observer
}

func (r rooms) Create(ctx context.Context, visitor service.Visitor, setup service.Setup, language *words.Language) (service.Snapshot, error) {
	return r.Lobby.Create(ctx, visitor, setup, language)
}

func (r rooms) Resume(ctx context.Context, visitor service.Visitor, id int64, language *words.Language) (service.Snapshot, error) {
	return r.Lobby.Resume(ctx, visitor, id, language)
}

func (r rooms) Look(ctx context.Context, id string, visitor service.Visitor) (service.Snapshot, error) {
	return r.Lobby.Look(ctx, id, visitor)
}

func (r rooms) List(ctx context.Context, visitor service.Visitor) (list []service.Snapshot, err error) {
	found, err := r.Lobby.List(ctx, visitor)
	for _, room := range found {
		list = append(list, room)
	}
	return list, err
}

func (r rooms) Act(ctx context.Context, id string, visitor service.Visitor, action service.Action) error {
	began := time.Now()
	err := r.Lobby.Act(ctx, id, visitor, action)
	if err == nil {
		r.seconds.Observe(time.Since(began).Seconds())
	}
	return err
}

// threads is a pool as [service.Threads], whose work gives way to games.
type threads struct{ *lobby.Pool }

func (t threads) Run(ctx context.Context, visitor string, work func() error) error {
	release, err := t.Acquire(ctx, visitor)
	if err != nil {
		return err
	}
	defer release()
	return aside(goHumbly, work)
}
