package console

import (
	"context"
	"strconv"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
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
func (c *Console) AskClock(ctx context.Context) (control string, err error) {
	question := Question{Prompt: words.New("series.ask-clock"), Default: series.DefaultClock, Help: []words.Message{words.New("series.ask-clock-help")}}
	err = c.Ask(ctx, question, func(answer string) error {
		control = view.Fold(answer)
		_, err := clock.Parse(control)
		return err
	})
	return control, err
}
