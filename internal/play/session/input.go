package session

import (
	"time"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
)

// Input is something that happens to a session: an [Action], a new [Presence],
// a [Tick], a player's [Thinking] and [Answer], an [Outage], or a [Stored] state.
type Input interface{ apply(*step) error }

func (p Presence) apply(s *step) error {
	s.Presence = p
	return nil
}

// Tick is the passing of time.
type Tick struct{}

func (Tick) apply(s *step) error {
	if due := s.nextGameDue(); !due.IsZero() && !s.now.Before(due) {
		return s.nextGame()
	}
	return nil
}

// Thinking tells that the player who was asked for a turn has begun to work on it.
type Thinking struct{ Turn int }

func (t Thinking) apply(s *step) error {
	s.thinking = s.thinking || t.Turn == s.number
	return nil
}

// Answer is what the player who was asked for a turn has decided, or why it could not.
type Answer struct {
	Turn     int
	Decision opening.Decision
	Failure  error
}

func (a Answer) apply(s *step) error {
	if a.Turn == s.number && !s.Game.Over() {
		s.Game = s.Game.Answered(a.Decision, a.Failure, s.now)
	}
	return nil
}

// Outage is a time in which nobody could move. The clock gets it back.
type Outage struct{ From, To time.Time }

func (o Outage) apply(s *step) error {
	if since := s.Game.Since; s.Game.Running() && since.Before(o.To) {
		s.Game.Since = since.Add(min(o.To.Sub(o.From), o.To.Sub(since)))
		s.save.Clock = s.Game.Timed() && !s.ComputerActs()
	}
	return nil
}

// Stored is the session as the store has it, where another process may have
// changed it. It is the only input that the zero [State] takes.
type Stored struct {
	Table  Table
	Record record.Record
	// Since is when a person's running clock stood as the record has it, or else [State.Called].
	Since    time.Time
	Presence Presence
}

func (t Stored) apply(s *step) (err error) {
	var played referee.State
	if t.Table.Round == s.Round {
		played, err = s.Game.At(t.Record)
	} else {
		played, err = referee.New(t.Record)
	}
	if err != nil {
		return err
	}
	played.Aborted, played.Since = t.Table.Aborted, t.Since
	// The store knows neither a computer's running clock nor the time of a game without one.
	if t.Table.Round == s.Round && referee.Change(s.Game, played).Kind == "" && (s.ComputerActs() || !played.Timed()) {
		played.Since = s.Game.Since
	}
	s.Table, s.Game, s.Presence = t.Table, played, t.Presence
	if !s.BeginBy().IsZero() {
		s.Called, s.Game.Since = t.Since, time.Time{}
	}
	s.stored = s.State
	return nil
}
