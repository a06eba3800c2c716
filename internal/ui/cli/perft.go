package cli

import (
	"fmt"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
)

type perftCommand struct {
	Game  string `arg:"" help:"help.argument.game"`
	Depth int    `arg:"" help:"help.argument.depth"`
	positionFlags
}

func (c perftCommand) Run(a *app) error {
	asked, err := c.load(a, c.Game)
	if err != nil {
		return err
	}
	if err := requireRange("DEPTH", c.Depth, 0, 999); err != nil {
		return err
	}
	searcher := engines.New(asked.Position().Rules(), engine.Config{})
	watch := a.startProgress(words.New("search.counting"))
	leaves, err := searcher.Perft(a.ctx, asked.Position(), c.Depth)
	watch.stop()
	if err != nil {
		return err
	}
	if a.JSON {
		return a.printJSON(map[string]int64{"depth": int64(c.Depth), "leaves": leaves})
	}
	_, err = fmt.Fprintln(a.Out, leaves)
	return err
}
