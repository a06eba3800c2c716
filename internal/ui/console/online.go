package console

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/ui/client"
)

// Guest is the person at the console, in a room on a server.
func (c *Console) Guest(remote *client.Client, found client.Update) client.Guest {
	asked := &person{Console: c, controls: controls{
		state: func() referee.State { return remote.Latest().State }, undoes: !found.Room.NoUndo, consents: true,
		act: func(ctx context.Context, verb session.Verb, choice opening.Choice) error {
			action := remote.Latest().Action(verb)
			switch action.Choice = choice; {
			case verb == session.Redo:
				return errNotAllowed
			case verb == session.Undo && !remote.Latest().Can(verb):
				return referee.ErrNothingToUndo
			}
			return remote.Act(ctx, action)
		},
	}}
	return client.Guest{Player: asked, Agree: c.agree, EndWait: asked.endWait, Show: c.RoomTeller(true)}
}

func (c *Console) agree(ctx context.Context, verb session.Verb) (agreed bool, err error) {
	return c.yesOrNo(ctx, "join.ask."+string(verb))
}

func (c *Console) yesOrNo(ctx context.Context, id string, args ...any) (agreed bool, err error) {
	yes, no := c.Language.Say("join.yes"), c.Language.Say("join.no")
	question := Question{Prompt: words.New(id, append(args, "Yes", yes, "No", no)...)}
	err = c.Ask(ctx, question, func(answer string) error {
		agreed = slices.Contains([]string{"y", "yes", yes}, view.Fold(answer))
		if !agreed && !slices.Contains([]string{"n", "no", no}, view.Fold(answer)) {
			return words.Refusal("join.yes-or-no", "Yes", yes, "No", no)
		}
		return nil
	})
	return agreed, err
}

// RoomTeller gives a function that tells what each update of a room has
// changed. It can teach the rules as the first game begins.
func (c *Console) RoomTeller(teach bool) func(client.Update) {
	before, teaches := client.Update{}, teach
	return func(now client.Update) {
		if before.Room.ID != "" && now.Connected != before.Connected {
			c.Say(map[bool]string{true: "join.back", false: "join.lost"}[now.Connected])
		}
		if now.Kind == referee.Began {
			c.introduceRoom(now, teach && now.Seat().Mine)
			teach = false
		}
		if now.Kind != "" {
			c.showRoom(now)
		} else {
			c.tellNews(before, now)
		}
		if offer := now.Room.Offer; offer != nil && (before.Room.Offer == nil || before.Room.Offer.Text != offer.Text) {
			c.Tell(words.Text(offer.Text))
		}
		if teaches && now.OpponentAway() && !before.OpponentAway() && !now.State.Over() {
			c.Say(map[bool]string{true: "join.may-claim", false: "join.may-abort"}[now.Can(session.Claim)])
		}
		c.showPrompt()
		before = now
	}
}

func (c *Console) introduceRoom(now client.Update, teach bool) {
	c.Introduce(now.State, teach)
	switch mine := now.Seat(); {
	case !mine.Mine:
		c.Say("join.watching")
	case now.State.Stage().Settled():
		c.Say("join.seated", "Seat", view.SeatName(now.State.Position().Rules(), mine.Seat))
	case mine.Seat == 1:
		c.Say("opening.opens")
	default:
		c.Say("opening.answers")
	}
	if series := now.Room.Series; series != nil && teach {
		c.Tell(words.Text(series.TiebreakRule))
	}
	if now.Room.ClockWaits {
		c.Say("web.online.clock-waits")
	}
}

func (c *Console) showRoom(now client.Update) {
	c.Show(now.Event)
	if series := now.Room.Series; series != nil && now.State.Over() {
		c.Tell(words.Text(series.Text))
	}
}

// tellNews tells of what has changed in a room beside its game.
func (c *Console) tellNews(before, now client.Update) {
	for _, sentence := range now.Room.Story {
		c.Tell(words.Text(sentence))
	}
	if now.Room.Phase == session.Waiting && !now.Can(session.Sit) && (before.Can(session.Sit) || now.Room.Status != before.Room.Status) {
		c.Tell(words.Text(now.Room.Status))
	}
	for index, seat := range now.Room.Seats {
		isSameSeat := now.Room.Round == before.Room.Round && index < len(before.Room.Seats)
		if seat.Mine || !isSameSeat || seat.Connected == before.Room.Seats[index].Connected {
			continue
		}
		c.Say(map[bool]string{true: "join.present", false: "join.absent"}[seat.Connected], "Player", now.State.Name(seat.Seat))
	}
}
