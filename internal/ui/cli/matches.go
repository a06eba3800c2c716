package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
)

type matchesCommand struct {
	Delete *string `placeholder:"NAME" help:"match.list.delete"`
}

func (c matchesCommand) Run(a *app) error {
	if c.Delete != nil {
		return a.deleteTournament(strings.TrimSpace(*c.Delete))
	}
	db, err := a.readStore()
	if err != nil {
		return err
	}
	stored, err := db.Tournaments(a.ctx)
	if err != nil {
		return err
	}
	summaries := make([]tournament.Overview, len(stored))
	for index, listed := range stored {
		if summaries[index], err = tournament.Summarize(listed); err != nil {
			return err
		}
	}
	if a.JSON {
		return printEachJSON(a, summaries)
	}
	if len(summaries) == 0 {
		a.note("match.list.empty")
	}
	printTable(a, a.headings("match", "name", "game", "players", "games", "date"), summaries, func(one tournament.Overview) []string {
		id, date := "match.list.played", "-"
		if one.Test {
			id = "match.list.tested"
		}
		if !one.Date.IsZero() {
			date = one.Date.Local().Format("2006-01-02 15:04")
		}
		return []string{words.Plain(one.Name), one.Game, strconv.Itoa(len(one.Players)), a.language.Say(id, "Done", one.Games, "Total", one.Total), date}
	})
	return nil
}

func (a *app) deleteTournament(name string) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	stored, err := db.Tournament(a.ctx, name)
	if err != nil || stored.ID == 0 {
		return cmp.Or(err, words.Refusal("match.unknown", "Name", name))
	}
	games, err := db.DeleteTournament(a.ctx, stored.ID)
	switch {
	case err != nil:
		return err
	case a.JSON:
		return a.printJSON(map[string]any{"deleted": name, "games": games})
	}
	a.say("match.list.deleted", "Name", name, "Count", games)
	return nil
}
