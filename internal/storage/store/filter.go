package store

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// conditions are the parts of a WHERE clause, and their arguments.
type conditions struct {
	// games are about a row of that table, and seats about one of its seats.
	games, seats []string
	args         []any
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
func conditionsOf(f Filter) (*conditions, error) {
	c := &conditions{}
	c.addPlayer(f.Player)
	if f.Visitor != "" {
		c.games = append(c.games, `games.id IN (SELECT game_id FROM game_visitors WHERE visitor = `+c.arg(f.Visitor)+`)`)
	}
	for _, err := range []error{c.addGame(f.Game), c.addDates(f.Since, f.Until, f.Zone), c.addResult(f.Result), c.addOrigin(f.Origin)} {
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *conditions) addGame(spec string) error {
	if spec == "" {
		return nil
	}
	rules, err := catalog.Load(spec)
	if err != nil {
		return err
	}
	condition := `games.game = ` + c.arg(rules.Spec())
	if !strings.Contains(spec, ":") {
		condition += ` OR games.game LIKE ` + c.arg(rules.Spec()+":%")
	}
	c.games = append(c.games, "("+condition+")")
	return nil
}

func (c *conditions) addPlayer(name string) {
	if name == "" {
		return
	}
	condition := `name = ` + c.arg(indexedName(name))
	// The words hold only letters and digits, so none of them is a pattern.
	if parts := nameWords(name); len(parts) > 0 {
		whole := `words = ` + c.arg(spaced(parts...))
		var having, beginning []string
		for _, part := range parts {
			having = append(having, `words LIKE `+c.arg("%"+spaced(part)+"%"))
			beginning = append(beginning, `words LIKE `+c.arg("% "+part+"%"))
		}
		// Each looser match counts only if the closer one finds nobody.
		unless := func(closer string, looser []string) string {
			return ` OR NOT EXISTS (SELECT 1 FROM players WHERE ` + closer + `) AND ` + allOf(looser)
		}
		condition += ` OR ` + whole + unless(whole, having) + unless(allOf(having), beginning)
	}
	c.seats = append(c.seats, `seats.name IN (SELECT name FROM players WHERE `+condition+`)`)
}

func (c *conditions) addDates(since, until, zoneName string) error {
	zone, err := record.Zone(zoneName)
	if err != nil {
		return err
	}
	if since != "" {
		begin, _, err := period(since)
		if err != nil {
			return err
		}
		c.games = append(c.games, c.compareDate(">=", begin, zone))
	}
	if until != "" {
		_, end, err := period(until)
		if err != nil {
			return err
		}
		undated := time.Time{}.Unix()
		c.games = append(c.games, c.compareDate("<", end, zone), `games.played_at > `+c.arg(undated))
	}
	return nil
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

// period is the first day of a year, month or day, and the first one after it.
func period(text string) (begin, end time.Time, err error) {
	for layout, length := range map[string][3]int{"2006": {1, 0, 0}, "2006-1": {0, 1, 0}, "2006-1-2": {0, 0, 1}} {
		if begin, err := time.Parse(layout, text); err == nil {
			return begin, begin.AddDate(length[0], length[1], length[2]), nil
		}
	}
	return begin, end, words.Refusal("store.filter.date", "Text", text)
}

func (c *conditions) addResult(text string) error {
	own := []Result{Win, Loss, Draw, Unfinished}
	columns := map[Result]int{Unfinished: unfinished, Draw: 0, "1": 1, "2": 2, "3": 3}
	result := Result(strings.ToLower(text))
	column, ofGame := columns[result]
	switch {
	case text == "":
	case slices.Contains(own, result) && len(c.seats) > 0:
		c.seats = append(c.seats, `seats.result = `+c.arg(string(result)))
	case ofGame:
		c.games = append(c.games, `games.result = `+c.arg(column))
	case slices.Contains(own, result):
		return words.Refusal("store.filter.whose-result", "Text", text)
	default:
		return words.Refusal("store.filter.result", "Text", text, "Want", choice(append(own, "1", "2", "3")))
	}
	return nil
}

var origins = []Origin{FromPlay, FromImport, FromSeries, FromOnline, FromTournament}

func (c *conditions) addOrigin(origin Origin) error {
	if slices.Contains(origins, origin) {
		c.games = append(c.games, `games.origin = `+c.arg(string(origin)))
	} else if origin != "" {
		return words.Refusal("store.filter.origin", "Text", origin, "Want", choice(origins))
	}
	return nil
}

func choice[T ~string](values []T) (names words.Choice) {
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}
