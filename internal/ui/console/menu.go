package console

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Activity is something that a menu offers.
type Activity struct {
	Choice
	Run func() error
}

// Menu offers activities until the person says goodbye or leaves. It asks for
// them anew each time, since one activity can change what is on offer.
func (c *Console) Menu(ctx context.Context, offer func() []Activity) error {
	c.Print(c.paint(strong, c.Language.Say("console.menu.welcome")))
	c.Say("console.help.always")
	for {
		chosen, err := c.askActivity(ctx, offer())
		if err == nil {
			err = chosen.Run()
		}
		switch {
		case errors.Is(err, session.ErrLeft) || ctx.Err() != nil:
			c.Say("console.menu.goodbye")
			return nil
		case err != nil:
			c.Refuse(err)
		}
	}
}

func (c *Console) askActivity(ctx context.Context, activities []Activity) (chosen Activity, err error) {
	choices := make([]Choice, len(activities))
	for index, activity := range activities {
		choices[index] = activity.Choice
	}
	c.list(words.New("console.menu.title"), choices)
	c.listItem(0, words.New("console.menu.leave"))
	err = c.Ask(ctx, choiceQuestion(0), func(answer string) error {
		if view.Fold(answer) == "0" {
			chosen.Run = func() error { return ErrQuit }
			return nil
		}
		index, err := pick(choices, answer)
		if err != nil {
			return words.Refusal("console.not-a-number", "Least", 0, "Most", len(choices))
		}
		chosen = activities[index]
		return nil
	})
	return chosen, err
}
