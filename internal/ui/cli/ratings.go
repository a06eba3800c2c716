package cli

import (
	"strconv"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/server/club"
)

type ratingsCommand struct {
	Game string `arg:"" help:"help.argument.game"`
}

type memberRatingJSON struct {
	Player    string `json:"player"`
	Rating    int    `json:"rating"`
	Deviation int    `json:"deviation"`
	Games     int    `json:"games"`
	Bot       bool   `json:"bot,omitempty"`
}

func (c ratingsCommand) Run(a *app) error {
	rules, err := catalog.Load(c.Game)
	if err != nil {
		return err
	}
	db, err := a.readStore()
	if err != nil {
		return err
	}
	table, err := club.RatingTable(a.ctx, db, rules.Spec(), time.Now())
	switch {
	case err != nil:
		return err
	case a.JSON:
		rows := make([]memberRatingJSON, len(table))
		for index, row := range table {
			rows[index] = memberRatingJSON{row.Member.Name, row.Rating.Rating, row.Deviation, row.Games, row.Member.Bot}
		}
		return printEachJSON(a, rows)
	case len(table) == 0:
		a.say("rating.none", "Game", view.GameName(rules))
	}
	headings := append(a.headings("rating", "place", "member", "rating", "deviation"), a.headings("library", "games", "wins", "draws", "losses")...)
	printTable(a, headings, table, func(row club.RatingRow) []string {
		name, shown := row.Member.Name, strconv.Itoa(row.Rating.Rating)
		if row.Member.Bot {
			name = a.language.Say("rating.bot", "Name", name)
		}
		if row.Provisional {
			shown += "?"
		}
		cells := []string{strconv.Itoa(row.Place), name, shown}
		for _, count := range []int{row.Deviation, row.Games, row.Wins, row.Draws, row.Losses} {
			cells = append(cells, strconv.Itoa(count))
		}
		return cells
	})
	return nil
}
