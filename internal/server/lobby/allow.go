package lobby

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
)

var (
	errSpectator = words.Refusal("lobby.forbidden.spectator")
	errWaiting   = words.Refusal("lobby.conflict.waiting")
	errNotNow    = words.Refusal("lobby.conflict.not-now")
	errFull      = words.Refusal("lobby.conflict.full")
	errMovedOn   = words.Refusal("lobby.conflict.moved-on")
)

// allow tells why a visitor may not do something now. What it allows is what
// the visitor is offered, so the two never disagree.
func (s *Snapshot) allow(visitor service.Visitor, verb service.Verb) error {
	mine := s.plan.seatsOf(visitor)
	switch {
	case verb == service.Sit && !s.plan.waiting():
		return errFull
	case verb == service.Sit:
		return unless(len(mine) == 0, errNotNow)
	case s.plan.Online && len(mine) == 0:
		return errSpectator
	case s.plan.waiting():
		return errWaiting
	case verb == service.Undo:
		return s.allowUndo(mine)
	case verb == service.Decline:
		return unless(s.offer() != nil, errNotNow)
	case verb == service.Rematch:
		return unless(s.finished() && !s.hasOffered(mine, verb), errNotNow)
	case verb == service.Next:
		return unless(s.state.Over() && !s.finished() && !s.hasOffered(mine, verb), errNotNow)
	case s.state.Over():
		return referee.ErrOver
	}
	return s.allowInPlay(mine, verb)
}

func (s *Snapshot) allowInPlay(mine []game.Seat, verb service.Verb) error {
	onTurn := slices.Contains(mine, s.state.Actor())
	switch verb {
	case service.Move:
		return cmp.Or(unless(onTurn, referee.ErrOutOfTurn), s.state.Stage().Allow(""))
	case service.Decide:
		return cmp.Or(unless(onTurn, referee.ErrOutOfTurn), unless(!s.state.Stage().Settled(), errNotNow))
	case service.Hint:
		return unless(onTurn && !s.plan.guarded(), errNotNow)
	case service.Redo:
		return unless(s.state.CanRedo && !s.plan.guarded(), referee.ErrNothingToRedo)
	case service.Resign:
		return unless(len(mine) > 0, errNotNow)
	case service.Pause:
		return unless(len(mine) == 0 && !s.plan.Paused, errNotNow)
	}
	return unless(s.plan.Paused, errNotNow)
}

func (s *Snapshot) allowUndo(mine []game.Seat) error {
	switch made := s.offer(); {
	case s.plan.Series != nil:
		return words.Refusal("lobby.conflict.series-undo")
	case s.plan.Online && s.state.Over():
		return referee.ErrOver
	case made != nil && made.Action == service.Undo:
		return unless(!s.hasOffered(mine, service.Undo), errNotNow)
	}
	_, possible := s.state.UndoPly(mine...)
	return unless(possible, referee.ErrNothingToUndo)
}

func (s *Snapshot) hasOffered(mine []game.Seat, verb service.Verb) bool {
	made := s.offer()
	return made != nil && made.Action == verb && len(mine) > 0 && slices.Contains(made.Seats, mine[0])
}

func unless(allowed bool, refusal error) error {
	if allowed {
		return nil
	}
	return refusal
}
