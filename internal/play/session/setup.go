package session

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
)

// Computers alone move no faster than a person can follow.
const (
	defaultPace      = 600 * time.Millisecond
	minPace, maxPace = 20 * time.Millisecond, 10 * time.Second
)

// Setup is all that people decide before they play.
type Setup struct {
	Place
	// Players are in seat order.
	Players []Participant `json:"players"`
	// Order tells when the first of the players starts: "first", "second" or "dice".
	Order string `json:"order,omitempty"`
	// Opener, in place of an order, is the number of the player who starts.
	Opener int `json:"opener,omitempty"`
	// Clock is each player's time, such as "5m+3s" or "3d/move".
	Clock string `json:"clock,omitempty"`
	// OpeningRule names the rule by which each game opens, such as "swap2" or "xot".
	OpeningRule string `json:"opening_rule,omitempty"`
	// Swap2 is short for that opening rule.
	Swap2 bool `json:"swap2,omitempty"`
	// Series is the number of games of a series.
	Series int `json:"series,omitempty"`
	// Public lets others see an online game in which a member plays.
	Public bool `json:"public,omitempty"`
	// Paused has computers alone wait until they are resumed.
	Paused bool `json:"paused,omitempty"`
	// PaceMillis is the time between the moves of computers alone.
	PaceMillis int64 `json:"pace_ms,omitempty"`
}

// Participant is one player of a [Setup].
type Participant struct {
	// Spec is the kind of player with its options, such as "human" or "smart:level=3".
	Spec string `json:"spec"`
	Name string `json:"name,omitempty"`
	// Invited leaves a person's seat open for whoever has the link.
	Invited bool `json:"invited,omitempty"`
}

const human = "human"

// Players describes entries for a set-up.
func Players(entries ...roster.Entry) []Participant {
	players := make([]Participant, len(entries))
	for index, entry := range entries {
		players[index] = Participant{Spec: entry.Spec(), Name: entry.Name()}
	}
	return players
}

// Entry reads the player. It opens nothing and starts nothing.
func (p Participant) Entry() (roster.Entry, error) {
	entry, err := roster.Parse(cmp.Or(p.Spec, human))
	switch {
	case err != nil:
		return entry, err
	case p.Invited && !entry.IsHuman():
		return entry, words.Refusal("session.invalid.invited")
	}
	return entry.Named(cmp.Or(p.Name, entry.Name()))
}

// IsComputer reports whether no person chooses the moves of a player of a checked set-up.
func (p Participant) IsComputer() bool { return p.Spec != human }

// Entries reads all the players.
func (s Setup) Entries() (entries []roster.Entry, err error) {
	entries = make([]roster.Entry, len(s.Players))
	for index, player := range s.Players {
		if entries[index], err = player.Entry(); err != nil {
			return nil, words.Failure("roster.bad-player", "Number", index+1, "Reason", err)
		}
	}
	return entries, nil
}

// FromPosition reports whether play begins elsewhere than at the game's start.
func (s Setup) FromPosition() bool { return s.Position != "" || len(s.Moves) > 0 }

// Pace is the time between the moves of computers alone.
func (s Setup) Pace() time.Duration {
	return cmp.Or(time.Duration(s.PaceMillis)*time.Millisecond, defaultPace)
}

// openingName names the opening rule, whether it is given in full or by its short form.
func (s Setup) openingName() string {
	if s.Swap2 {
		return cmp.Or(s.OpeningRule, swap2.Rule.Name())
	}
	return s.OpeningRule
}

// Check is the one check of a set-up. It gives the set-up in its written form:
// with its seed and its opener settled, and without short forms.
func (s Setup) Check() (Setup, error) {
	s.Seed = new(s.SeedOrRandom())
	line, err := s.Line()
	if err != nil {
		return s, err
	}
	rules := line.Position().Rules()
	s.OpeningRule = s.openingName()
	s.Swap2 = false
	entries, badPlayer := s.Entries()
	control, badClock := clock.Parse(s.Clock)
	rule, badRule := openings.Load(s.OpeningRule)
	if err := cmp.Or(referee.CheckSeats(rules, len(s.Players)), badPlayer, badClock, badRule, s.checkPace()); err != nil {
		return s, err
	}
	if err := cmp.Or(opening.CheckStart(rule, line.Positions[0], len(line.Moves)), s.checkSeries(rules, control)); err != nil {
		return s, err
	}
	given := s.Players
	s.Game, s.Players, s.Clock, s.OpeningRule = rules.Spec(), Players(entries...), control.String(), openings.Name(rule)
	for index, player := range given {
		s.Players[index].Invited = player.Invited
	}
	s.Opener, err = s.opener(line)
	s.Order, s.Paused = "", s.Paused && !slices.ContainsFunc(entries, roster.Entry.IsHuman)
	return s, err
}

func (s Setup) checkPace() error {
	if low, high := minPace.Milliseconds(), maxPace.Milliseconds(); s.PaceMillis != 0 && (s.PaceMillis < low || s.PaceMillis > high) {
		return words.Refusal("api.invalid.range", "Name", "pace_ms", "Least", low, "Most", high)
	}
	return nil
}

func (s Setup) checkSeries(rules game.Rules, control clock.Control) error {
	switch {
	case s.Series == 0:
		return nil
	case s.FromPosition():
		return words.Refusal("session.invalid.series-position")
	}
	if err := cmp.Or(series.CheckRules(rules), series.CheckGames(s.Series)); err != nil || !control.IsZero() {
		return err
	}
	return words.Refusal("series.no-clock")
}

// opener is the number of the player who makes the first move.
func (s Setup) opener(line Line) (int, error) {
	switch s.Order {
	case "":
		if s.Opener < 0 || s.Opener > len(s.Players) {
			return 0, words.Refusal("api.invalid.range", "Name", "opener", "Least", 1, "Most", len(s.Players))
		}
		return cmp.Or(s.Opener, int(line.Position().Turn())), nil
	case "first":
		return 1, nil
	case "second":
		return len(s.Players), nil
	case "dice":
		_, first := rollForStart(len(s.Players), rand.New(rand.NewPCG(*s.Seed, 1)))
		return first + 1, nil
	}
	return 0, words.Refusal("session.invalid.order", "Text", s.Order, "Want", words.Choice{"first", "second", "dice"})
}
