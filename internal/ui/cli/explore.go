package cli

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/storage/store"
)

type exploreCommand struct {
	Spec string `arg:"" name:"game" help:"help.argument.game"`
	positionFlags
	factFlags
}

type exploredPosition struct {
	Position string         `json:"position"`
	Opening  *string        `json:"opening"`
	Games    int64          `json:"games"`
	Moves    []exploredMove `json:"moves"`
}

type exploredMove struct {
	store.Continuation
	Opening *string `json:"opening,omitempty"`
}

func (c exploreCommand) Run(a *app) error {
	asked, err := c.load(a, c.Spec)
	if err != nil {
		return err
	}
	filter, err := c.facts()
	if err != nil {
		return err
	}
	db, err := a.readStore()
	if err != nil {
		return err
	}
	position, named := asked.Position(), view.LastNamed(asked.Positions)
	watch := a.startProgress(words.New("library.explore.progress"))
	moves, err := db.Explore(a.ctx, position, filter)
	if watch.stop(); err != nil {
		return err
	}
	found := exploredPosition{Position: position.String(), Opening: nameInJSON(named), Moves: []exploredMove{}}
	for _, move := range moves {
		found.Games += move.Games
		found.Moves = append(found.Moves, exploredMove{move, nameInJSON(view.NamedAfter(position, move.Move))})
	}
	if a.JSON {
		return a.printJSON(found)
	}
	if named.ID != "" {
		a.tell(named.Sentence())
	}
	switch title := view.GameName(position.Rules()); {
	case found.Games > 0:
		a.printContinuations(found, position, filter.SideAt(position))
		return a.noteNamesakes(db, filter)
	case filter == store.Filter{}:
		a.say("library.explore.none", "Game", title)
	default:
		a.say("library.explore.none-fits", "Game", title)
	}
	return nil
}

func (a *app) printContinuations(found exploredPosition, position game.Position, side game.Seat) {
	fmt.Fprintln(a.Out, a.language.TellAll(words.New("library.explore.found", "Count", found.Games), view.WhoseResults(position, side)))
	columns := []string{"move", "games", "share", "wins", "draws", "losses", "score"}
	if slices.ContainsFunc(found.Moves, func(move exploredMove) bool { return move.Opening != nil }) {
		columns = append(columns, "opening")
	}
	printTable(a, a.headings("library", columns...), found.Moves, func(move exploredMove) []string {
		return slices.Concat([]string{a.language.Tell(continuationName(move.Continuation)), strconv.FormatInt(move.Games, 10), percent(move.Games, found.Games)},
			resultCells(move.For(position, side)), []string{view.NamedAfter(position, move.Move).In(a.language)})[:len(columns)]
	})
}

// resultCells are the wins, the draws, the losses and the share of the points.
func resultCells(own archive.Results) []string {
	return []string{strconv.FormatInt(own.Wins, 10), strconv.FormatInt(own.Draws, 10), strconv.FormatInt(own.Losses, 10),
		percent(2*own.Wins+own.Draws, 2*(own.Wins+own.Draws+own.Losses))}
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
