package console

import (
	"cmp"
	"context"
	"strconv"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
)

// AskGames asks how long a series is.
func (c *Console) AskGames(ctx context.Context) (games int, err error) {
	question := Question{Prompt: words.New("series.ask-games"), Default: strconv.Itoa(series.DefaultGames), Help: []words.Message{words.New("series.ask-games-help")}}
	err = c.Ask(ctx, question, func(answer string) error {
		if games, err = strconv.Atoi(view.Fold(answer)); err != nil {
			return words.Refusal("series.whole-number")
		}
		return series.CheckGames(games)
	})
	return games, err
}

// AskClock asks for each player's time in a game of a series.
func (c *Console) AskClock(ctx context.Context) (control clock.Control, err error) {
	question := Question{Prompt: words.New("series.ask-clock"), Default: series.DefaultClock.String(), Help: []words.Message{words.New("series.ask-clock-help")}}
	err = c.Ask(ctx, question, func(answer string) error {
		control, err = clock.Parse(view.Fold(answer))
		return err
	})
	return control, err
}

// PlaySeries plays the games that are left, and hands each to report however it ends.
func (c *Console) PlaySeries(ctx context.Context, contest *series.Contest, report func(referee.State) error) error {
	for teach := contest.HasPeople(); !contest.Series().Over(); teach = false {
		if err := c.playSeriesGame(ctx, contest, teach, report); err != nil {
			return err
		}
		c.Print("")
		c.tellEach(contest.Series().Standing())
	}
	return nil
}

func (c *Console) playSeriesGame(ctx context.Context, contest *series.Contest, teach bool, report func(referee.State) error) error {
	seated, err := contest.NextTable()
	if err != nil {
		return err
	}
	defer seated.Close()
	current := contest.Series()
	c.Print("", c.paint(strong, c.Language.Say("series.game", "Number", current.Finished()+1, "Games", current.Games)))
	c.Introduce(seated.State(), teach)
	if teach {
		c.Say("series.fair")
	}
	// People at a terminal need a moment; answers from a pipe are all moves.
	if contest.HasPeople() && !c.Echo {
		if _, err := c.Line(ctx, Question{Prompt: words.New("series.ready")}); err != nil {
			return err
		}
	}
	played := c.Watch(ctx, seated, Controls{})
	return cmp.Or(report(seated.State()), played)
}
