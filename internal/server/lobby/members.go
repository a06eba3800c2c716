package lobby

import (
	"context"
	"math"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Refresh brings rooms in memory up to date with a change that was made to them in the store.
func (l *Lobby) Refresh(ids []string) {
	for _, id := range ids {
		l.hear(store.News{Room: id})
	}
}

// Dismiss takes a visitor away from every unfinished online table, so that nobody is left waiting for them.
func (l *Lobby) Dismiss(ctx context.Context, visitor session.Visitor) error {
	ids, err := l.Store.UnfinishedRooms(ctx, visitor.ID, visitor.ID, math.MaxInt32)
	if err != nil {
		return err
	}
	for _, id := range ids {
		// Any other refusal is of a room that has ended or gone meanwhile.
		if err := l.leave(ctx, id, visitor); service.CodeOf(err) == service.Busy || service.CodeOf(err) == service.Failed {
			return err
		}
	}
	return nil
}

// leave takes each way out of a room that is open, the mildest first.
func (l *Lobby) leave(ctx context.Context, id string, visitor session.Visitor) error {
	seen, err := l.peek(id, visitor)
	switch {
	case err != nil || !seen.State.Online:
		return err
	case seen.State.Phase() == session.Waiting && seen.State.OwnedBy(visitor):
		return l.Delete(ctx, id, visitor)
	}
	return l.visit(id, visitor, func(r *room) error {
		// A game of a series may begin as soon as the one before it is resigned.
		for _, verb := range []session.Verb{session.Leave, session.Abort, session.Resign, session.End, session.Next, session.Resign} {
			action := r.State().Action(verb, r.State().PlayersOf(visitor)...)
			if verb == session.Next {
				// A binding series cannot be ended, so its last game begins at once, to be resigned too.
				action.By = r.State().People()
			}
			if action.Holder = visitor.ID; r.State().AllowAction(action) != nil {
				continue
			}
			if err := r.Apply(action); err != nil {
				return err
			}
		}
		return nil
	})
}
