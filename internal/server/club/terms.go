package club

import (
	"cmp"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/lobby"
)

const byDice = "dice"

// GameTerms are what two members agree to play.
type GameTerms struct {
	Game string `json:"game"`
	// Clock is each player's time, such as "5m+3s" or "3d/move". A rated game needs one.
	Clock       string `json:"clock,omitempty"`
	OpeningRule string `json:"opening_rule,omitempty"`
	// Series is the number of games of a series. Rated play becomes a series of two where the opener could force a win.
	Series int `json:"series,omitempty"`
	// Rated also lets the club watch.
	Rated bool `json:"rated,omitempty"`
	// Order tells when whoever makes the offer starts: "first", "second" or, by default, "dice".
	Order string `json:"order,omitempty"`
}

// Begin lays out the first game between whoever has made the offer and whoever takes it.
func (t GameTerms) Begin(sender, taker session.Visitor, language *words.Language, now time.Time) (session.State, error) {
	setup := session.Setup{
		Place: session.Place{Game: t.Game}, Clock: t.Clock, OpeningRule: t.OpeningRule, Series: t.Series, Order: cmp.Or(t.Order, byDice),
	}
	if t.Rated {
		setup = setup.Evened()
	}
	if err := lobby.CheckLimits(setup); err != nil {
		return session.State{}, err
	}
	return session.BeginSeated(setup, []session.Seated{{Holder: sender.ID, Name: sender.Name}, {Holder: taker.ID, Name: taker.Name}}, t.Rated, language, now)
}

// check gives the terms in their written form, in which equal ones are the same text.
func (t GameTerms) check() (GameTerms, error) {
	state, err := t.Begin(session.Visitor{}, session.Visitor{}, words.English(), time.Time{})
	written := termsOf(state.Table)
	written.Order = cmp.Or(t.Order, byDice)
	return written, err
}

func termsOf(table session.Table) GameTerms {
	setup := table.Setup
	return GameTerms{Game: setup.Game, Clock: setup.Clock, OpeningRule: setup.OpeningRule, Series: setup.Series, Rated: table.Rated}
}

// Lasting reports whether the players have days for a move, and so need not be here together.
func (t GameTerms) Lasting() bool {
	control, _ := clock.Parse(t.Clock)
	return control.PerMove
}

// details are a few words on each of the terms but the game. The sender's name tells who starts.
func (t GameTerms) details(sender string, language *words.Language) (details []string) {
	add := func(id string, args ...any) { details = append(details, language.Say(id, args...)) }
	switch control, _ := clock.Parse(t.Clock); {
	case control.PerMove:
		add("offer.terms.days", "Count", int(control.Total/clock.Day))
	case control.IsZero():
		add("offer.terms.untimed")
	default:
		details = append(details, t.Clock)
	}
	if t.Rated {
		add("offer.terms.rated")
	} else {
		add("offer.terms.casual")
	}
	if t.Series > 0 {
		add("offer.terms.series", "Games", t.Series)
	}
	if rule, _ := openings.Load(t.OpeningRule); rule != nil {
		details = append(details, language.Tell(opening.Title(rule)))
	}
	if t.Order != "" && t.Order != byDice {
		add("offer.terms."+t.Order, "Name", sender)
	}
	return details
}
