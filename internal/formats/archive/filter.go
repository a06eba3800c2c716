package archive

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Origins lists them all.
var Origins = []Origin{FromPlay, FromImport, FromSeries, FromOnline, FromTournament}

// NotOver is the [Ending] of an unfinished game.
const NotOver = -1

// Ending is the winner's seat, 0 for a draw, or [NotOver].
func Ending(rec record.Record) int {
	if rec.Over {
		return int(rec.Winner)
	}
	return NotOver
}

// Criteria are the fields of a [Filter] that need reading. One that is zero picks all.
type Criteria struct {
	// Game is a spec, which with AnyOptions may also be followed by some.
	Game       string
	AnyOptions bool
	// Since is the first day and Before the one after the last, at midnight in UTC.
	Since, Before *time.Time
	Zone          *time.Location
	// OwnResult is that of the filter's Player.
	OwnResult Result
	Ending    *int
}

// Read fails with a refusal that says which field is wrong.
func (f Filter) Read() (c Criteria, err error) {
	err = cmp.Or(c.readGame(f.Game), c.readDates(f), c.readResult(f))
	if err == nil && f.Origin != "" && !slices.Contains(Origins, f.Origin) {
		err = words.Refusal("store.filter.origin", "Text", f.Origin, "Want", choice(Origins))
	}
	return c, err
}

func (c *Criteria) readGame(spec string) error {
	if spec == "" {
		return nil
	}
	rules, err := catalog.Load(spec)
	if err == nil {
		c.Game, c.AnyOptions = rules.Spec(), !strings.Contains(spec, ":")
	}
	return err
}

func (c *Criteria) readDates(f Filter) (err error) {
	c.Zone, err = record.Zone(f.Zone)
	if err == nil && f.Since != "" {
		c.Since, _, err = period(f.Since)
	}
	if err == nil && f.Until != "" {
		_, c.Before, err = period(f.Until)
	}
	return err
}

func (c *Criteria) readResult(f Filter) error {
	own, result := []Result{Win, Loss, Draw, Unfinished}, Result(strings.ToLower(f.Result))
	switch ending, ofGame := map[Result]int{Unfinished: NotOver, Draw: 0, "1": 1, "2": 2, "3": 3}[result]; {
	case result == "":
	case slices.Contains(own, result) && f.Player != "":
		c.OwnResult = result
	case ofGame:
		c.Ending = &ending
	case slices.Contains(own, result):
		return words.Refusal("store.filter.whose-result", "Text", f.Result)
	default:
		return words.Refusal("store.filter.result", "Text", f.Result, "Want", choice(append(own, "1", "2", "3")))
	}
	return nil
}

// period is the first day of a year, month or day, and the first one after it.
func period(text string) (begin, end *time.Time, err error) {
	for layout, length := range map[string][3]int{"2006": {1, 0, 0}, "2006-1": {0, 1, 0}, "2006-1-2": {0, 0, 1}} {
		if begin, err := time.Parse(layout, text); err == nil {
			return &begin, new(begin.AddDate(length[0], length[1], length[2])), nil
		}
	}
	return nil, nil, words.Refusal("store.filter.date", "Text", text)
}

func choice[T ~string](values []T) (names words.Choice) {
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}

// Picked is a game that passes a filter, with the named seats that do.
type Picked struct {
	Game
	Seats []game.Seat
}

// Pick applies a filter to a whole library, as a database would by its indexes. It knows no visitors.
func (f Filter) Pick(all []Game) (picked []Picked, err error) {
	criteria, err := f.Read()
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for _, stored := range all {
		for _, player := range stored.Record.Players {
			if player.Name != "" {
				names[IndexedName(player.Name)] = true
			}
		}
	}
	if f.Player != "" {
		names = matchNames(f.Player, names)
	}
	for _, stored := range all {
		next, rec := Picked{Game: stored}, stored.Record
		for index, player := range rec.Players {
			if seat := game.Seat(index + 1); names[IndexedName(player.Name)] && (criteria.OwnResult == "" || criteria.OwnResult == ResultFor(rec, seat)) {
				next.Seats = append(next.Seats, seat)
			}
		}
		if criteria.pass(rec) && (f.Origin == "" || f.Origin == stored.Origin) && (f.Player == "" || len(next.Seats) > 0) {
			picked = append(picked, next)
		}
	}
	return picked, nil
}

func (c Criteria) pass(rec record.Record) bool {
	isBefore := func(day *time.Time) bool {
		// A date without a time of day is the same in every zone.
		if rec.Precision != "" {
			return rec.Date.Before(*day)
		}
		return rec.Date.Before(time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, c.Zone))
	}
	return (c.Game == "" || rec.Game == c.Game || c.AnyOptions && strings.HasPrefix(rec.Game, c.Game+":")) &&
		(c.Since == nil || !isBefore(c.Since)) && (c.Before == nil || isBefore(c.Before) && !rec.Date.IsZero()) &&
		(c.Ending == nil || *c.Ending == Ending(rec))
}
