package lobby

import (
	"cmp"
	"context"

	"github.com/parlor-games/parlor/internal/play/session"
)

// Act carries out an action, and returns once its change is stored.
func (l *Lobby) Act(ctx context.Context, id string, visitor session.Visitor, action session.Action) error {
	action.Holder, action.Name = visitor.ID, cmp.Or(visitor.Name, action.Name)
	return l.enter(id, func(r *room) error {
		// A move that fits the room in memory is simply tried: the store refuses it if that was out of date.
		action.By = r.State().PlayersOf(visitor)
		if err := r.admit(visitor, action.Verb == session.Move && r.State().AllowAction(action) == nil); err != nil {
			return err
		}
		if err := r.attend(visitor); err != nil {
			return err
		}
		state := r.State()
		if action.By = state.PlayersOf(visitor); !state.Repeats(action) && state.AllowAction(action) == nil {
			if err := l.allowAction(ctx, visitor, state, action); err != nil {
				return err
			}
		}
		// Whoever sits down is a player only afterwards.
		defer r.see(visitor.ID)
		return r.Apply(action)
	})
}

// allowAction refuses what the session would allow, but this server does not.
func (l *Lobby) allowAction(ctx context.Context, visitor session.Visitor, state session.State, action session.Action) error {
	switch action.Verb {
	case session.Sit:
		return l.AllowRoom(ctx, visitor)
	case session.Rematch, session.Next:
		return l.AllowGames(ctx, visitor, 1)
	case session.Move, session.Decide:
		return l.allowReply(ctx, visitor, state, action)
	}
	return nil
}
