package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/storage/store"
)

type gamesCommand struct {
	IDs []string `arg:"" optional:"" name:"id" help:"library.argument.games-ids"`
	filterFlags
	Limit    int  `default:"20" placeholder:"N" help:"library.flag.limit"`
	Page     int  `default:"1" placeholder:"N" help:"library.flag.page"`
	Results  bool `help:"library.flag.results"`
	Openings bool `help:"library.flag.openings"`
	Delete   bool `help:"library.flag.delete"`
}

// listedGame is a record with its place in the library, so the list can be read as a file of records.
type listedGame struct {
	ID     int64        `json:"id"`
	Origin store.Origin `json:"origin"`
	record.Record
}

// maxNamesakes keeps the results of a common name from burying the list.
const maxNamesakes = 5

func (c gamesCommand) Run(a *app) error {
	ids, idsErr := c.ids(c.IDs)
	filter, filterErr := c.filter(a)
	if err := cmp.Or(idsErr, filterErr, c.check()); err != nil {
		return err
	}
	if c.Delete {
		return a.deleteGames(ids)
	}
	db, err := a.readStore()
	switch {
	case err != nil:
		return err
	case len(ids) > 0:
		games, err := a.loadGames(db, ids)
		return cmp.Or(err, a.printGames(games))
	case c.Openings:
		return a.listOpenings(db, filter)
	case c.Results:
		return c.listStandings(a, db, filter)
	}
	return c.listGames(a, db, filter)
}

func (c gamesCommand) check() error {
	switch {
	case c.Delete && len(c.IDs) == 0:
		return words.Refusal("library.delete-what")
	case c.Results && len(c.IDs) > 0:
		return conflict("--results", "ID")
	case c.Openings && len(c.IDs) > 0:
		return conflict("--openings", "ID")
	case c.Openings && c.Results:
		return conflict("--openings", "--results")
	}
	return cmp.Or(requireRange("--limit", c.Limit, 1, math.MaxInt32), requireRange("--page", c.Page, 1, math.MaxInt32))
}

func (c gamesCommand) offset() int { return (c.Page - 1) * c.Limit }

func (c gamesCommand) listGames(a *app, db *store.Store, filter store.Filter) error {
	games, err := db.Games(a.ctx, filter, c.offset(), c.Limit)
	if err != nil {
		return err
	}
	if err := a.printGames(games); err != nil || a.JSON {
		return err
	}
	total := c.offset() + len(games)
	if len(games) == c.Limit || len(games) == 0 && c.Page > 1 {
		if total, err = db.CountGames(a.ctx, filter); err != nil {
			return err
		}
	}
	c.notePage(a, len(games), total)
	if filter.Player == "" {
		return nil
	}
	standings, err := db.Standings(a.ctx, filter)
	if err == nil && len(standings) > 0 && len(standings) <= maxNamesakes {
		fmt.Fprintln(a.Out)
		err = a.printStandings(standings)
	}
	return err
}

func (c gamesCommand) listStandings(a *app, db *store.Store, filter store.Filter) error {
	all, err := db.Standings(a.ctx, filter)
	if err != nil {
		return err
	}
	page := all[min(c.offset(), len(all)):min(c.offset()+c.Limit, len(all))]
	if err := a.printStandings(page); err != nil || a.JSON {
		return err
	}
	c.notePage(a, len(page), len(all))
	return nil
}

// notePage says what lies beyond this page, or why it is empty.
func (c gamesCommand) notePage(a *app, shown, total int) {
	switch last := c.offset() + shown; {
	case total == 0 && c.filterFlags == filterFlags{} && !c.Results:
		a.note("library.empty")
	case total == 0:
		a.note("library.no-match")
	case shown == 0:
		a.note("library.past-the-end", "Last", (total-1)/c.Limit+1)
	case last < total:
		a.note("library.more", "First", c.offset()+1, "Last", last, "Total", total, "Next", c.Page+1)
	}
}

func (a *app) loadGames(db *store.Store, ids []int64) (games []store.Game, err error) {
	games = make([]store.Game, len(ids))
	for index, id := range ids {
		if games[index], err = db.Game(a.ctx, id); err != nil {
			return nil, err
		}
	}
	return games, nil
}

func (a *app) printGames(games []store.Game) error {
	if a.JSON {
		for _, stored := range games {
			if err := a.printJSON(listedGame{stored.ID, stored.Origin, stored.Record}); err != nil {
				return err
			}
		}
		return nil
	}
	printTable(a, a.headings("library", "id", "date", "game", "players", "moves", "result"), games, func(stored store.Game) []string {
		rec, tell := stored.Record, a.language.Tell
		return []string{strconv.FormatInt(stored.ID, 10), rec.Day("-"), tell(view.GameTitle(rec)),
			tell(view.PlayerNames(rec)), strconv.Itoa(view.CountMoves(rec.Moves)), tell(view.ResultTitle(rec))}
	})
	return nil
}

func (a *app) printStandings(standings []store.Standing) error {
	if a.JSON {
		return printEachJSON(a, standings)
	}
	printTable(a, a.headings("library", "player", "games", "wins", "draws", "losses", "unfinished"), standings, func(one store.Standing) []string {
		return []string{words.Plain(one.Player), strconv.Itoa(one.Games), strconv.Itoa(one.Wins),
			strconv.Itoa(one.Draws), strconv.Itoa(one.Losses), strconv.Itoa(one.Unfinished)}
	})
	return nil
}

func (a *app) deleteGames(ids []int64) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	if err := db.DeleteGames(a.ctx, ids...); err != nil {
		return words.Failure("library.not-deleted", "Reason", err)
	}
	if a.JSON {
		return a.printJSON(map[string][]int64{"deleted": ids})
	}
	a.say("library.deleted", "Count", len(ids))
	return nil
}
