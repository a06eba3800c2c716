package session

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
)

var (
	errSpectator = words.Refusal("session.forbidden.spectator")
	errNotYours  = words.Refusal("session.forbidden.seat")
	errWaiting   = words.Refusal("session.conflict.waiting")
	errNotNow    = words.Refusal("session.conflict.not-now")
	errFull      = words.Refusal("session.conflict.full")
	errMovedOn   = words.Refusal("session.conflict.moved-on")
	errNoUndo    = words.Refusal("session.conflict.series-undo")
	errBinding   = words.Refusal("session.conflict.binding-undo")
	errPaired    = words.Refusal("session.conflict.event")
	errNoDraw    = words.Refusal("session.conflict.computer-draw")
	errBegun     = words.Refusal("session.conflict.begun")
	errNotAway   = words.Refusal("session.conflict.not-away")
)

// Can lists what someone who moves for these players may do now.
func (s State) Can(by []int) []Verb {
	can := make([]Verb, 0, len(Verbs)/2)
	for _, verb := range Verbs {
		if s.Allow(by, verb) == nil {
			can = append(can, verb)
		}
	}
	return can
}

// Allow tells why someone who moves for these players may not do something
// now. Interfaces offer what it allows, so the two never disagree.
func (s State) Allow(by []int, verb Verb) error {
	switch waiting := s.Phase() == Waiting; {
	case verb == Sit:
		return cmp.Or(unless(waiting, errFull), unless(len(by) == 0, errNotNow))
	case verb == Leave:
		return unless(len(by) > 0 && s.MayFree(s.Holders[by[0]], by[0]), errNotNow)
	case s.Online && len(by) == 0:
		return errSpectator
	case waiting:
		return errWaiting
	case s.hasAgreed(by, verb):
		return errNotNow
	case s.Pairing != nil && (verb == Abort || verb == Rematch):
		return errPaired
	case verb == Undo:
		return s.allowUndo(by)
	case verb == Decline:
		return unless(s.Offer != nil && len(by) > 0, errNotNow)
	case verb == Rematch || verb == Next:
		return unless(s.Game.Over() && s.Finished() == (verb == Rematch), errNotNow)
	case verb == End:
		return unless(s.Online && s.Game.Over() && !s.Finished() && !s.Binding(), errNotNow)
	case s.Game.Over():
		return referee.ErrOver
	}
	return s.allowInPlay(by, verb)
}

// MayFree reports whether a visitor may open a player's seat again before
// play begins: a guest their own, and the table's owner any guest's.
func (s State) MayFree(visitor string, player int) bool {
	holder := s.Holders[player]
	return holder != "" && holder != s.Owner.ID && (visitor == holder || visitor == s.Owner.ID) && s.Phase() == Waiting
}

func (s State) allowInPlay(by []int, verb Verb) error {
	onTurn := slices.Contains(by, s.Actor())
	switch verb {
	case Move:
		return cmp.Or(unless(onTurn, referee.ErrOutOfTurn), s.Game.Stage().Allow(""))
	case Decide:
		return cmp.Or(unless(onTurn, referee.ErrOutOfTurn), unless(!s.Game.Stage().Settled(), errNotNow))
	case Hint:
		return unless(onTurn && !s.Guarded(), errNotNow)
	case Redo:
		return unless(len(s.redo) > 0 && !s.Guarded(), referee.ErrNothingToRedo)
	case Resign:
		return unless(len(by) > 0, errNotNow)
	case Draw:
		return cmp.Or(unless(len(by) > 0, errNotNow), unless(!s.HasComputers(), errNoDraw))
	case Abort:
		// In a series at one screen nobody can fail to turn up.
		return cmp.Or(unless(len(by) > 0 && (s.Online || s.Setup.Series == 0), errNotNow), unless(!s.Underway(), errBegun))
	case Claim:
		return cmp.Or(unless(len(s.awayBesides(by)) > 0, errNotAway), unless(s.Underway(), errNotNow))
	case Pause:
		return unless(!s.Paused && len(by) == 0, errNotNow)
	}
	return unless(s.Paused, errNotNow)
}

// HasUndo reports whether moves can be taken back in this kind of game.
func (t Table) HasUndo() bool { return t.Setup.Series == 0 && !t.Binding() }

func (s State) allowUndo(by []int) error {
	switch {
	case s.Setup.Series > 0:
		return errNoUndo
	case s.Binding():
		return errBinding
	case s.Online && s.Game.Over():
		return referee.ErrOver
	case s.Offer != nil && s.Offer.Verb == Undo:
		return nil
	}
	_, possible := s.Game.Undone(s.SeatsOf(by)...)
	return unless(possible, referee.ErrNothingToUndo)
}

// AllowAction is [State.Allow], and also refuses an action that was meant for the game as it no longer stands.
func (s State) AllowAction(action Action) error {
	if action.Verb == Leave && action.Seat != game.NoSeat {
		held := int(action.Seat) <= len(s.Seating) && action.Seat > 0 && s.MayFree(action.Holder, s.PlayerIn(action.Seat))
		return cmp.Or(unless(s.Phase() == Waiting, errNotNow), unless(held, errNotYours))
	}
	if err := s.Allow(action.By, action.Verb); err != nil {
		return err
	}
	switch action.Verb {
	case Move, Decide, Undo, Redo:
		return unless(action.Round == s.Round && action.Ply == s.Game.Ply(), errMovedOn)
	case Resign, Draw, Abort, Claim, Rematch, Next, End:
		return unless(action.Round == s.Round, errMovedOn)
	}
	return nil
}

// Repeats reports whether an action has been carried out already. Sending it again changes nothing, and succeeds.
func (s State) Repeats(action Action) bool {
	seated, sameRound := len(action.By) > 0, action.Round == s.Round
	switch action.Verb {
	case Sit:
		return seated
	case Move, Decide:
		// At one screen, a pick names the same move as an offer of the same sender did.
		if action.Ply == s.Game.Ply() && s.Game.Stage().Picks && slices.Contains(action.By, s.Actor()) && action.Choice == "" {
			return false
		}
		decision, err := action.Decision(s.Game.Rules())
		repeated := func(seat game.Seat) bool { return s.Game.Repeats(seat, action.Ply, decision) }
		return err == nil && sameRound && slices.ContainsFunc(s.SeatsOf(action.By), repeated)
	case Abort:
		return seated && sameRound && s.Aborted
	case End:
		return seated && sameRound && s.Ended
	case Rematch, Next:
		if seated && action.Round > 0 && action.Round == s.Round-1 {
			return true
		}
	}
	return sameRound && s.hasAgreed(action.By, action.Verb)
}

func unless(allowed bool, refusal error) error {
	if allowed {
		return nil
	}
	return refusal
}
