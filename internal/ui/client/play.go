package client

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/player"
)

// Guest is a person or a bot that takes a seat.
type Guest struct {
	// Name is for the seat, and may be empty.
	Name   string
	Player player.Player
	// Agree decides on a takeback or a draw that others ask for, on the next game of a series
	// or its end when the opponent is away, and on a rematch. To refuse another game is to leave.
	Agree func(ctx context.Context, verb session.Verb) (bool, error)
	// EndWait is called while the game waits for an opponent who is away, and may claim it or call it off.
	EndWait func(context.Context) error
	// Show hears of every update, before the guest is asked anything about it.
	Show func(Update)
}

// question is what a room wants of a guest at one moment. Its zero verb wants nothing.
type question struct {
	verb        session.Verb
	round, acts int
}

// Play takes an open seat unless the client has one, and plays until the guest
// leaves, which is no error. Without a seat it watches until the end.
func (c *Client) Play(ctx context.Context, guest Guest) error {
	ctx, leave := context.WithCancelCause(ctx)
	var asking sync.WaitGroup
	var asked question
	callOff, connected, seated := func() {}, false, false
	// Watch's own goroutine only shows and asks, so that it goes on hearing while the guest thinks.
	leave(c.Watch(ctx, func(update Update) {
		next := questionOf(update)
		// What was answered before a lost connection may have been taken back since.
		again := next != asked || (update.Connected && !connected)
		if again {
			callOff()
			asking.Wait()
		}
		guest.Show(update)
		if (update.Kind == referee.Moved || update.Kind == referee.Ended) && update.Seat().Mine {
			roster.End(ctx, guest.Player, update.State.Record, update.Seat().Seat)
		}
		asked, connected = next, update.Connected
		if seated = seated || update.Seat().Mine; seated && !update.Seat().Mine {
			leave(words.Failure("join.unseated"))
		} else if update.Finished() && !update.Seat().Mine {
			leave(session.ErrLeft)
		} else if again && next.verb != "" {
			turn, cancel := context.WithCancel(ctx)
			callOff = cancel
			asking.Go(func() {
				if err := c.answer(turn, guest, update, update.Action(next.verb)); err != nil && turn.Err() == nil {
					leave(err)
				}
			})
		}
	}))
	asking.Wait()
	if err := context.Cause(ctx); !errors.Is(err, session.ErrLeft) {
		return err
	}
	return nil
}

func questionOf(update Update) question {
	asking := func(verb session.Verb) question {
		return question{verb, update.Room.Round, update.State.Acts()}
	}
	if offer := update.Room.Offer; offer != nil && !update.State.Over() && update.Can(offer.Action) {
		return asking(offer.Action)
	}
	if update.Can(session.End) && update.OpponentAway() {
		return asking(session.End)
	}
	for _, verb := range []session.Verb{session.Sit, session.Move, session.Decide, session.Next, session.Rematch} {
		if update.Can(verb) {
			return asking(verb)
		}
	}
	if update.OpponentAway() {
		return asking(session.Claim)
	}
	return question{}
}

// answer asks the guest, and sends what it decides.
func (c *Client) answer(ctx context.Context, guest Guest, update Update, action session.Action) (err error) {
	switch action.Verb {
	case session.Sit:
		action.Name = guest.Name
	case session.Move, session.Decide:
		decision, err := opening.Ask(ctx, guest.Player, update.State.Turn(time.Now()))
		if action = action.Deciding(decision); errors.Is(err, player.ErrResign) {
			action.Verb = session.Resign
		} else if err != nil {
			return err
		}
	case session.Claim:
		return guest.EndWait(ctx)
	default:
		agreed, err := guest.Agree(ctx, action.Verb)
		switch {
		case err != nil:
			return err
		case !agreed && action.Verb == session.End:
			return nil
		case !agreed && update.State.Over():
			_ = c.Act(ctx, update.Action(session.Decline)) // There may be no offer to answer.
			return session.ErrLeft
		case !agreed:
			action.Verb = session.Decline
		}
	}
	// A conflict means that the game has moved on, of which an update will tell.
	if err = c.Act(ctx, action); errors.Is(err, errConflict) {
		return nil
	}
	return err
}
