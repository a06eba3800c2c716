package store

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/formats/archive"
)

// conditions are the parts of a WHERE clause, and their arguments.
type conditions struct {
	// games are about a row of that table, and seats about one of its seats.
	games, seats []string
	args         []any
	// byID tells that a condition lists the ids of the games that can pass.
	byID bool
}

// arg adds an argument, and gives its placeholder.
func (c *conditions) arg(value any) string {
	c.args = append(c.args, value)
	return "$" + strconv.Itoa(len(c.args))
}

// where is the clause for a query on the games table.
func (c *conditions) where() string {
	if len(c.seats) == 0 {
		return allOf(c.games)
	}
	return allOf(c.games) + ` AND games.id IN (SELECT game_id FROM seats WHERE ` + allOf(c.seats) + `)`
}

func allOf(parts []string) string { return strings.Join(append([]string{"TRUE"}, parts...), " AND ") }

// conditionsOf fails with a refusal that says which field is wrong.
func (s *Store) conditionsOf(ctx context.Context, f Filter) (*conditions, error) {
	criteria, err := f.Read()
	if err != nil {
		return nil, err
	}
	if f.Event != "" && s.notUpgraded != nil {
		// A library that is taken as it is may lack the table.
		if _, err := scanValue[int](s.read(ctx).queryRow(`SELECT count(*) FROM event_names`)); err != nil {
			return nil, s.notUpgraded
		}
	}
	c := newConditions(f, criteria)
	if criteria.Position != nil {
		err = s.addReached(ctx, c, criteria.Position, f.Origin)
	}
	return c, err
}

func newConditions(f Filter, criteria archive.Criteria) *conditions {
	c := &conditions{byID: f.Player != "" || f.Event != "" || f.Visitor != ""}
	if f.Player != "" {
		c.seats = append(c.seats, `seats.name IN (`+c.namesLike("players", "seats", f.Player, f.Visitor)+`)`)
	}
	if f.Side != "" {
		c.seats = append(c.seats, `seats.seat = `+c.arg(int(criteria.Side)))
	}
	if f.Event != "" {
		c.games = append(c.games, `games.id IN (SELECT game_id FROM game_events WHERE name IN (`+c.namesLike("event_names", "game_events", f.Event, f.Visitor)+`))`)
	}
	if f.Visitor != "" {
		c.games = append(c.games, `games.id IN (SELECT game_id FROM game_visitors WHERE visitor = `+c.arg(f.Visitor)+`)`)
	}
	if criteria.Game != "" {
		condition := `games.game = ` + c.arg(criteria.Game)
		if criteria.AnyOptions {
			condition += ` OR games.game LIKE ` + c.arg(criteria.Game+":%")
		}
		c.games = append(c.games, "("+condition+")")
	}
	if criteria.Since != nil {
		c.games = append(c.games, c.compareDate(">=", *criteria.Since, criteria.Zone))
	}
	if criteria.Before != nil {
		undated := time.Time{}.Unix()
		c.games = append(c.games, c.compareDate("<", *criteria.Before, criteria.Zone), `games.played_at > `+c.arg(undated))
	}
	if criteria.OwnResult != "" {
		c.seats = append(c.seats, `seats.result = `+c.arg(string(criteria.OwnResult)))
	}
	if criteria.Ending != nil {
		c.games = append(c.games, `games.result = `+c.arg(*criteria.Ending))
	}
	if f.Origin != "" {
		c.games = append(c.games, `games.origin = `+c.arg(string(f.Origin)))
	}
	return c
}

// namesLike selects the names that a text stands for, from a table of names and their words.
// Uses is the table that ties those names to games.
func (c *conditions) namesLike(table, uses, name, visitor string) string {
	condition := `name = ` + c.arg(archive.IndexedName(name))
	// The words hold only letters and digits, so none of them is a pattern.
	if parts := archive.NameWords(name); len(parts) > 0 {
		whole := `words = ` + c.arg(spaced(parts...))
		var having, beginning []string
		for _, part := range parts {
			having = append(having, `words LIKE `+c.arg("%"+spaced(part)+"%"))
			beginning = append(beginning, `words LIKE `+c.arg("% "+part+"%"))
		}
		// A name in another's private game must neither hide a visitor's games nor be found out by that.
		var seen string
		if visitor != "" {
			seen = ` AND EXISTS (SELECT 1 FROM ` + uses + ` AS used JOIN game_visitors AS own ON own.game_id = used.game_id
				WHERE used.name = ` + table + `.name AND own.visitor = ` + c.arg(visitor) + `)`
		}
		// Each looser match counts only if the closer one finds nobody.
		unless := func(closer string, looser []string) string {
			return ` OR NOT EXISTS (SELECT 1 FROM ` + table + ` WHERE ` + closer + seen + `) AND ` + allOf(looser)
		}
		condition += ` OR ` + whole + unless(whole, having) + unless(allOf(having), beginning)
	}
	return `SELECT name FROM ` + table + ` WHERE ` + condition
}

// compareDate compares a game's date with the start of a day. A date without a
// time of day is stored as midnight in UTC, and is the same in every zone.
// Only games between the two midnights need a look at their record.
func (c *conditions) compareDate(operator string, day time.Time, zone *time.Location) string {
	stated, local := day.Unix(), time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, zone).Unix()
	passes := func(bound int64) string { return `games.played_at ` + operator + ` ` + c.arg(bound) }
	loose, strict := min(stated, local), max(stated, local)
	if operator == "<" {
		loose, strict = strict, loose
	}
	return passes(loose) + ` AND (` + passes(strict) + ` OR CASE WHEN games.record LIKE '%"date_precision":%' THEN ` + passes(stated) + ` ELSE ` + passes(local) + ` END)`
}
