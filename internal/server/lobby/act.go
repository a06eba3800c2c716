package lobby

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Act carries out an action, and returns once its change is stored.
func (l *Lobby) Act(ctx context.Context, id string, visitor service.Visitor, action service.Action) error {
	if !slices.Contains(service.Verbs, action.Verb) || action.Verb == service.Hint {
		return words.Refusal("lobby.invalid.action", "Text", string(action.Verb))
	}
	// A move that fits the room in memory is simply tried: the store refuses it if that was out of date.
	fits := func(r *room) bool {
		seen := r.snapshot()
		return action.Verb == service.Move && seen.allow(visitor, service.Move) == nil && seen.allowMoment(action) == nil
	}
	return l.visitUnless(ctx, id, visitor, fits, func(r *room) error {
		r.attend()
		seen := r.snapshot()
		if seen.repeats(visitor, action) {
			return nil
		}
		if err := cmp.Or(seen.allow(visitor, action.Verb), seen.allowMoment(action)); err != nil {
			return err
		}
		return r.act(ctx, seen, visitor, action)
	})
}

// repeats reports whether an action has been carried out already.
func (s *Snapshot) repeats(visitor service.Visitor, action service.Action) bool {
	mine, sameRound := s.plan.seatsOf(visitor), action.Round == s.plan.Round
	switch action.Verb {
	case service.Sit:
		return len(mine) > 0
	case service.Move, service.Decide:
		decision, err := action.Decision(s.state.Position().Rules())
		return err == nil && sameRound && slices.ContainsFunc(mine, func(seat game.Seat) bool { return s.state.Repeats(seat, action.Ply, decision) })
	case service.Rematch, service.Next:
		if len(mine) > 0 && action.Round > 0 && action.Round == s.plan.Round-1 {
			return true
		}
	}
	return sameRound && s.hasOffered(mine, action.Verb)
}

// allowMoment refuses an action that was meant for the game as it no longer stands.
func (s *Snapshot) allowMoment(action service.Action) error {
	switch action.Verb {
	case service.Move, service.Decide, service.Undo, service.Redo:
		return unless(action.Round == s.plan.Round && action.Ply == s.state.Ply(), errMovedOn)
	case service.Resign, service.Rematch, service.Next:
		return unless(action.Round == s.plan.Round, errMovedOn)
	}
	return nil
}

func (r *room) act(ctx context.Context, seen *Snapshot, visitor service.Visitor, action service.Action) error {
	mine, position := seen.plan.seatsOf(visitor), seen.state.Position()
	switch action.Verb {
	case service.Sit:
		return r.sit(ctx, visitor, action)
	case service.Move, service.Decide:
		decision, err := action.Decision(position.Rules())
		if err == nil {
			err = r.allowReply(ctx, visitor, seen, decision.Stones)
		}
		if err != nil {
			return err
		}
		return r.referee.Decide(seen.state.Actor(), action.Ply, decision)
	case service.Redo:
		return r.referee.Redo()
	case service.Resign:
		return r.resign(seen, mine, cmp.Or(action.Seat, firstToMove(mine, seen.state.Actor())))
	case service.Decline:
		return r.decline(ctx, seen, mine[0])
	case service.Pause, service.Resume:
		return r.amend(ctx, func(p *plan) { p.Paused = action.Verb == service.Pause })
	case service.Step:
		if r.run == nil {
			r.start(true)
		}
		return nil
	}
	return r.agree(ctx, seen, visitor, action.Verb)
}

func firstToMove(seats []game.Seat, turn game.Seat) game.Seat {
	if slices.Contains(seats, turn) {
		return turn
	}
	return seats[0]
}

func (r *room) resign(seen *Snapshot, mine []game.Seat, seat game.Seat) error {
	if !slices.Contains(mine, seat) {
		return words.Refusal("lobby.forbidden.seat")
	}
	return r.referee.Resign(seen.state.Record.Opening().Reseat(seat))
}

func (r *room) sit(ctx context.Context, visitor service.Visitor, action service.Action) error {
	open := r.plan.seats(member.open)
	seat := cmp.Or(action.Seat, open[0])
	if !slices.Contains(open, seat) {
		return words.Refusal("lobby.conflict.taken")
	}
	entries, err := r.plan.entries()
	if err != nil {
		return err
	}
	at := r.plan.Seating[seat-1]
	if entries[at], err = entries[at].Named(cmp.Or(action.Name, entries[at].Name())); err != nil {
		return err
	}
	if err := r.lobby.allowRoom(ctx, visitor); err != nil {
		return err
	}
	next := *r.plan
	next.Members = slices.Clone(next.Members)
	next.Members[at] = member{Spec: entries[at].String(), Holder: visitor.ID}
	if err := next.deal(r.lobby.Time.Now()); err != nil {
		return err
	}
	return r.begin(ctx, &next, store.Game{})
}

// agree adds a visitor's consent to an undo or another game, and carries it
// out once every person has given theirs. In a room that is not online, that is at once.
func (r *room) agree(ctx context.Context, seen *Snapshot, visitor service.Visitor, verb service.Verb) error {
	if verb != service.Undo {
		if err := r.lobby.AllowGames(ctx, visitor, 1); err != nil {
			return err
		}
	}
	agreed := seen.plan.seatsOf(visitor)
	askers := agreed
	if made := seen.offer(); made != nil && made.Action == verb {
		agreed = slices.Concat(made.Seats, agreed)
		askers = seen.plan.seatsOf(service.Visitor{ID: seen.plan.member(agreed[0]).Holder})
	}
	switch {
	case len(agreed) < len(r.plan.people()):
		return r.amend(ctx, func(p *plan) {
			p.Offer = &offer{Action: verb, Seats: agreed, Ply: seen.state.Ply(), Stage: seen.state.Stage().Name}
		})
	case verb == service.Undo:
		return r.undo(ctx, referee.ReseatAll(seen.state.Record.Opening(), askers))
	}
	return r.advance(ctx)
}

func (r *room) undo(ctx context.Context, began []game.Seat) error {
	// Computers alone would play the move again at once.
	if alone := len(began) == 0; r.plan.Offer != nil || alone != r.plan.Paused {
		if err := r.amend(ctx, func(p *plan) { p.Offer, p.Paused = nil, alone }); err != nil {
			return err
		}
		r.steer()
	}
	return r.referee.Undo(began...)
}

func (r *room) decline(ctx context.Context, seen *Snapshot, seat game.Seat) error {
	answer := &declined{Seat: seat, Withdrawn: slices.Contains(seen.offer().Seats, seat)}
	return r.amend(ctx, func(p *plan) { p.Offer, p.Declined = nil, answer })
}

// declined tells who has ended the latest offer.
func (s *Snapshot) declined() words.Message {
	id := "lobby.declined"
	if s.plan.Declined.Withdrawn {
		id = "lobby.withdrawn"
	}
	return words.New(id, "Player", s.state.Name(s.plan.Declined.Seat))
}

// advance begins the room's next game.
func (r *room) advance(ctx context.Context) error {
	next := r.plan.after(r.referee.State().Record)
	if err := next.deal(r.lobby.Time.Now()); err != nil {
		return err
	}
	return r.begin(ctx, &next, store.Game{})
}
