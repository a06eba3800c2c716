package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/storage/store"
)

type exploreCommand struct {
	Game string `arg:"" help:"help.argument.game"`
	positionFlags
	Origin string `placeholder:"ORIGIN" help:"library.flag.explore-origin"`
}

type exploredPosition struct {
	Position string               `json:"position"`
	Games    int64                `json:"games"`
	Moves    []store.Continuation `json:"moves"`
}

func (c exploreCommand) Run(a *app) error {
	asked, err := c.load(a, c.Game)
	if err != nil {
		return err
	}
	db, err := a.readStore()
	if err != nil {
		return err
	}
	found := exploredPosition{Position: asked.Position().String()}
	watch := a.startProgress(words.New("library.explore.progress"))
	found.Moves, err = db.Explore(a.ctx, asked.Position(), store.Filter{Origin: store.Origin(strings.ToLower(c.Origin))})
	if watch.stop(); err != nil {
		return err
	}
	for _, move := range found.Moves {
		found.Games += move.Games
	}
	switch rules := asked.Position().Rules(); {
	case a.JSON:
		return a.printJSON(found)
	case found.Games == 0 && c.Origin == "":
		a.say("library.explore.none", "Game", view.GameName(rules))
	case found.Games == 0:
		a.say("library.explore.none-of-origin", "Game", view.GameName(rules), "Origin", c.Origin)
	default:
		a.say("library.explore.found", "Count", found.Games, "Seat", view.SeatName(rules, asked.Position().Turn()))
		a.printContinuations(found)
	}
	return nil
}

func (a *app) printContinuations(found exploredPosition) {
	printTable(a, a.headings("library", "move", "games", "share", "wins", "draws", "losses", "score"), found.Moves, func(move store.Continuation) []string {
		return []string{a.language.Tell(continuationName(move)), strconv.FormatInt(move.Games, 10), percent(move.Games, found.Games),
			strconv.FormatInt(move.Wins, 10), strconv.FormatInt(move.Draws, 10), strconv.FormatInt(move.Losses, 10),
			percent(2*move.Wins+move.Draws, 2*(move.Wins+move.Draws+move.Losses))}
	})
}

// continuationName names a move with those that symmetry makes equal to it.
func continuationName(move store.Continuation) words.Message {
	const maxNamed = 3
	switch name := view.MoveName(move.Move); {
	case len(move.Same) > maxNamed:
		return words.New("library.explore.many-same", "Move", name, "Others", len(move.Same))
	case len(move.Same) > 0:
		return words.New("library.explore.same", "Move", name, "Same", move.Same)
	default:
		return name
	}
}

func percent(part, whole int64) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}
