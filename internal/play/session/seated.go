package session

import (
	"cmp"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

const (
	// EvenSeries is the length of the series in which each player opens once.
	EvenSeries = 2
	// Interval is the time between the games of a binding series.
	Interval = 10 * time.Second
)

// Seated is a person whose seat is given, and the ID of the visitor who holds it.
type Seated struct{ Holder, Name string }

// BeginSeated is [Begin] for an online table that nobody owns, with these people in place of the set-up's players.
// A rated table is public.
func BeginSeated(setup Setup, players []Seated, rated bool, language *words.Language, now time.Time) (State, error) {
	setup.Players = make([]Participant, len(players))
	for index, player := range players {
		setup.Players[index].Name = player.Name
	}
	if setup.Public = setup.Public || rated; rated {
		if err := setup.CheckRated(); err != nil {
			return State{}, err
		}
	}
	state, err := Begin(setup, Visitor{}, language, now)
	if err != nil {
		return state, err
	}
	state.Online, state.Rated = true, rated
	for index, player := range players {
		state.Holders[index] = player.Holder
	}
	return state, nil
}

// CheckRated refuses a set-up whose result would say too little of its players.
func (s Setup) CheckRated() error {
	rules, err := catalog.Load(s.Game)
	switch {
	case err != nil:
		return err
	case rules.Seats() != 2:
		return words.Refusal("session.invalid.rated-seats")
	case s.Clock == "":
		return words.Refusal("session.invalid.rated-clock")
	case s.FromPosition() || games.Of(rules).Handicapped(rules):
		return words.Refusal("session.invalid.rated-start")
	case s.Series != 0 && s.Series != EvenSeries, s.Series != s.Evened().Series:
		return words.Refusal("session.invalid.rated-series")
	}
	return nil
}

// Evened is the set-up as a series, if its opener could otherwise force a win.
func (s Setup) Evened() Setup {
	if rules, err := catalog.Load(s.Game); err == nil && games.Of(rules).OpenerWins(rules) && s.openingName() == "" {
		s.Series = cmp.Or(s.Series, EvenSeries)
	}
	return s
}

// Binding reports whether the result counts, so that no move is taken back and a series is played to its end.
func (t Table) Binding() bool { return t.Rated || t.Pairing != nil }

// Underway reports whether it is too late to call the game off. In a binding series it is so from the first game on.
func (s State) Underway() bool { return s.Game.Begun() || s.Binding() && len(s.Earlier) > 0 }

// InInterval reports whether a binding series is between two games. The next begins by itself.
func (s State) InInterval() bool { return s.Binding() && s.Game.Over() && !s.Finished() }

// Points are what each of two players takes from the game, or from the whole series.
func (s State) Points() (points [2]float64, decided bool) {
	if !s.Finished() || s.Aborted || s.Ended || len(s.Seating) != 2 {
		return points, false
	}
	switch winner := s.Game.Record.Winner; {
	case s.Setup.Series > 0 && s.Series().Score().Winner != game.NoSeat:
		points[(s.Opener+int(s.Series().Score().Winner)-1)%2] = 1
	case s.Setup.Series == 0 && winner != game.NoSeat:
		points[s.PlayerIn(winner)] = 1
	default:
		points = [2]float64{0.5, 0.5}
	}
	return points, true
}
