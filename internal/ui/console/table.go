package console

import (
	"cmp"
	"context"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/play/table"
)

// Table is what the console needs to play a session.
type Table struct {
	Time clock.Source
	Keep func(session.State, session.Save)
	Hint Hint
	// Report hears of each game as it is left, however it stands.
	Report func(referee.State) error
}

// Play plays a game, or what is left of a series, until it is over or someone leaves. It gives the session as it then stands.
func (c *Console) Play(ctx context.Context, state session.State, at Table) (session.State, error) {
	c.now = at.Time.Now
	ctx, leave := context.WithCancelCause(ctx)
	defer leave(nil)
	ended, asked := make(chan struct{}, 1), &person{Console: c, leave: leave}
	seated, err := table.Open(ctx, state, table.Options{
		Time: at.Time, Keep: at.Keep, Person: asked,
		Show: func(_ session.State, event session.Event) {
			if c.tellEach(event.News); event.Kind == "" || event.Kind == referee.Began {
				return
			}
			if c.Show(event.Event); event.State.Over() {
				ended <- struct{}{}
			}
		},
	})
	if err != nil {
		return state, err
	}
	defer seated.Close()
	asked.controls = c.controlsAt(seated, at.Hint)
	err = seated.Ready(ctx)
	for teach := len(state.People()) > 0; err == nil; teach = false {
		if err = c.introduceGame(ctx, seated, teach); err != nil {
			break
		}
		if !seated.State().Game.Over() {
			_ = seated.Send(session.Presence{Attended: true}) // Only saving could fail, and a table plays on without.
			select {
			case <-ended:
			case <-ctx.Done():
			}
			seated.Rest()
		}
		state = seated.State()
		if err = cmp.Or(at.Report(state.Game), context.Cause(ctx)); err == nil && state.Setup.Series > 0 {
			c.Print("")
			c.tellEach(state.Series().In(c.Language).Standing())
		}
		if state.Finished() {
			break
		}
	}
	return seated.State(), err
}

// introduceGame shows the game to play now, which in a series may be the next.
func (c *Console) introduceGame(ctx context.Context, seated *table.Table, teach bool) error {
	isSeries := seated.State().Setup.Series > 0
	if isSeries && seated.State().Game.Over() {
		if err := seated.Act(session.Next); err != nil {
			return err
		}
	}
	state := seated.State()
	if isSeries {
		c.Print("", c.paint(strong, c.Language.Say("series.game", "Number", len(state.Earlier)+1, "Games", state.Setup.Series)))
	}
	if c.Introduce(state.Game, teach); isSeries && teach {
		c.Tell(words.New("series.fair"), series.TiebreakRule(state.Setup.Game))
	}
	// People at a terminal need a moment; answers from a pipe are all moves.
	if isSeries && len(state.People()) > 0 && !c.Echo {
		if _, err := c.Line(ctx, Question{Prompt: words.New("series.ready")}); err != nil {
			return err
		}
	}
	c.Show(referee.Beginning(state.Game))
	return nil
}

func (c *Console) controlsAt(seated *table.Table, hint Hint) controls {
	isSeries := seated.State().Setup.Series > 0
	if isSeries {
		hint = nil
	}
	return controls{
		state: func() referee.State { return seated.State().Game }, hint: hint, coached: !seated.State().Guarded(), undoes: seated.State().HasUndo(), consents: !seated.State().HasComputers(),
		act: func(ctx context.Context, verb session.Verb, _ opening.Choice) error {
			if verb == session.Draw {
				return c.offerDraw(ctx, seated)
			}
			return seated.Act(verb)
		},
	}
}

// offerDraw asks each of the others, who share the keyboard.
func (c *Console) offerDraw(ctx context.Context, seated *table.Table) error {
	state := seated.State()
	err := seated.Send(state.Action(session.Draw, state.Actor()))
	for state = seated.State(); err == nil && state.Offer != nil; state = seated.State() {
		c.Tell(state.OfferStory()...)
		var agreed bool
		if agreed, err = c.agree(ctx, session.Draw); err == nil {
			err = seated.Send(state.Action(map[bool]session.Verb{true: session.Draw, false: session.Decline}[agreed], state.Awaited()[0]))
		}
	}
	return err
}
