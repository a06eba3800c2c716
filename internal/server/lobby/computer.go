package lobby

import (
	"context"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// asker has a computer think on one of the lobby's threads.
func (r *room) asker(state session.State) session.Asker {
	if !state.ComputerActs() {
		return nil
	}
	l := r.lobby
	return func(ctx context.Context, begin func() opening.Turn) (decision opening.Decision, err error) {
		err = l.computers.Run(ctx, state.Owner.ID, expectedLength(state.Game), func(ctx context.Context) error {
			decision, err = service.Think(ctx, state, begin, l.Limits.MoveTime, l.Limits.MoveMemory)
			return err
		})
		return decision, err
	}
}

// expectedLength goes by the actor's recent moves, since a forced one is quick at any level.
func expectedLength(played referee.State) service.Length {
	const recentPlies, shortMillis = 8, 250
	for ply := max(played.Ply()-recentPlies, 0); ply < played.Ply(); ply++ {
		if played.Mover(ply) == played.Actor() && played.Record.Times[ply] > shortMillis {
			return service.Long
		}
	}
	return service.Short
}
