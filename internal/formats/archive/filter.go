package archive

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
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
	// Side and OwnResult are those of the filter's Player.
	Side      game.Seat
	OwnResult Result
	Ending    *int
	// Position settles the rules, so Game is then empty.
	Position game.Position
}

// Read fails with a refusal that says which field is wrong.
func (f Filter) Read() (c Criteria, err error) {
	err = cmp.Or(c.readGame(f), c.readSide(f), c.readDates(f), c.readResult(f))
	if err == nil && f.Origin != "" && !slices.Contains(Origins, f.Origin) {
		err = words.Refusal("store.filter.origin", "Text", f.Origin, "Want", choice(Origins))
	}
	return c, err
}

func (c *Criteria) readGame(f Filter) error {
	placed := f.Position != "" || f.Moves != ""
	if f.Game == "" {
		if placed {
			return words.Refusal("store.filter.which-game")
		}
		return nil
	}
	rules, err := catalog.Load(f.Game)
	switch {
	case err != nil:
	case !placed:
		c.Game, c.AnyOptions = rules.Spec(), !strings.Contains(f.Game, ":")
	case f.Position == "":
		c.Position = rules.Start(nil)
	default:
		c.Position, err = rules.ParsePosition(f.Position)
	}
	if placed && err == nil {
		c.Position, _, err = notation.PlayList(c.Position, f.Moves)
	}
	return err
}

var sides = map[string]game.Seat{"x": 1, "black": 1, "1": 1, "o": 2, "white": 2, "2": 2, "3": 3}

func (c *Criteria) readSide(f Filter) error {
	switch c.Side = sides[strings.ToLower(f.Side)]; {
	case f.Side != "" && c.Side == game.NoSeat:
		return words.Refusal("store.filter.side", "Text", f.Side)
	case f.Side != "" && f.Player == "":
		return words.Refusal("store.filter.whose-side", "Text", f.Side)
	}
	return nil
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
	names, events := namesIn(all)
	if f.Player != "" {
		names = matchNames(f.Player, names)
	}
	events = matchNames(f.Event, events)
	reaches := func(record.Record) bool { return true }
	if criteria.Position != nil {
		target := NewTarget(criteria.Position)
		reaches = func(rec record.Record) bool {
			_, reached := target.In(rec)
			return reached != nil
		}
	}
	for _, stored := range all {
		rec := stored.Record
		seats := criteria.seats(rec, names)
		hasOrigin := f.Origin == "" || f.Origin == stored.Origin
		hasPlayer := f.Player == "" || len(seats) > 0
		hasEvent := f.Event == "" || events[IndexedName(rec.Event)]
		if criteria.pass(rec) && hasOrigin && hasPlayer && hasEvent && reaches(rec) {
			picked = append(picked, Picked{stored, seats})
		}
	}
	return picked, nil
}

func namesIn(all []Game) (players, events map[string]bool) {
	players, events = map[string]bool{}, map[string]bool{}
	for _, stored := range all {
		for _, player := range stored.Record.Players {
			if player.Name != "" {
				players[IndexedName(player.Name)] = true
			}
		}
		if stored.Record.Event != "" {
			events[IndexedName(stored.Record.Event)] = true
		}
	}
	return players, events
}

// seats lists those that have one of these names, and the side and the result that are asked for.
func (c Criteria) seats(rec record.Record, names map[string]bool) (seats []game.Seat) {
	for index, player := range rec.Players {
		seat := game.Seat(index + 1)
		hasSide := c.Side == game.NoSeat || c.Side == seat
		hasResult := c.OwnResult == "" || c.OwnResult == ResultFor(rec, seat)
		if hasSide && hasResult && names[IndexedName(player.Name)] {
			seats = append(seats, seat)
		}
	}
	return seats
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
