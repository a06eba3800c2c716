package client

import (
	"context"
	"errors"
	"sync"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/player"
)

// Guest is a person or a bot that takes a seat.
type Guest struct {
	// Name is for the seat, and may be empty.
	Name   string
	Player player.Player
	// Agree decides on a takeback that others ask for, on the next game of a
	// series, and on a rematch. To refuse another game is to leave.
	Agree func(ctx context.Context, verb service.Verb) (bool, error)
	// Show hears of every update, before the guest is asked anything about it.
	Show func(Update)
}

// question is what a room wants of a guest at one moment. Its zero verb wants nothing.
type question struct {
	verb       service.Verb
	round, ply int
	stage      string
}

// Play takes an open seat unless the client has one, and plays until the guest
// leaves, which is no error. Without a seat it watches until the end.
func (c *Client) Play(ctx context.Context, guest Guest) error {
	ctx, leave := context.WithCancelCause(ctx)
	var asking sync.WaitGroup
	var asked question
	callOff, connected := func() {}, false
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
		asked, connected = next, update.Connected
		if update.Finished() && !update.Seat().Mine {
			leave(referee.ErrLeft)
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
	if err := context.Cause(ctx); !errors.Is(err, referee.ErrLeft) {
		return err
	}
	return nil
}

func questionOf(update Update) question {
	asking := func(verb service.Verb) question {
		return question{verb, update.Room.Round, update.State.Ply(), update.State.Stage().Name}
	}
	if offer := update.Room.Offer; offer != nil && offer.Action == service.Undo && update.Can(service.Undo) {
		return asking(service.Undo)
	}
	for _, verb := range []service.Verb{service.Sit, service.Move, service.Decide, service.Next, service.Rematch} {
		if update.Can(verb) {
			return asking(verb)
		}
	}
	return question{}
}

// answer asks the guest, and sends what it decides.
func (c *Client) answer(ctx context.Context, guest Guest, update Update, action service.Action) (err error) {
	switch action.Verb {
	case service.Sit:
		action.Name = guest.Name
	case service.Move, service.Decide:
		decision, err := opening.Ask(ctx, guest.Player, update.State.Question())
		if action = action.Deciding(decision); errors.Is(err, player.ErrResign) {
			action.Verb = service.Resign
		} else if err != nil {
			return err
		}
	default:
		agreed, err := guest.Agree(ctx, action.Verb)
		switch {
		case err != nil:
			return err
		case !agreed && action.Verb != service.Undo:
			return referee.ErrLeft
		case !agreed:
			action.Verb = service.Decline
		}
	}
	// A conflict means that the game has moved on, of which an update will tell.
	if err = c.Act(ctx, action); errors.Is(err, errConflict) {
		return nil
	}
	return err
}
