package session

import (
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Pairing ties a table to the event that has seated its two players.
type Pairing struct {
	Event int64  `json:"event"`
	Name  string `json:"name"`
	// Round is as records have it, and empty in an arena.
	Round string `json:"round,omitempty"`
	Arena bool   `json:"arena,omitempty"`
	// Grace is how long each turn may take until the clock starts.
	Grace time.Duration `json:"grace"`
}

// Paired is a new table as a board of an event, whose first player is called to move now.
func (s State) Paired(pairing Pairing, now time.Time) State {
	s.Pairing, s.Called = &pairing, now
	pairing.label(&s.Game.Record)
	return s
}

// label names the event in a game's record. A nil pairing leaves it as it is.
func (p *Pairing) label(rec *record.Record) {
	if p != nil {
		rec.Event, rec.Round = p.Name, p.Round
	}
}

// BeginBy is when the actor forfeits for not having begun. It is zero outside events, and once the clock runs.
func (s State) BeginBy() time.Time {
	if s.Pairing == nil || !s.ClockWaits() {
		return time.Time{}
	}
	return s.Called.Add(s.Pairing.Grace)
}

// forfeitLate calls the game off against whoever has not begun in time.
func (s *step) forfeitLate() {
	if due := s.BeginBy(); due.IsZero() || s.now.Before(due) {
		return
	}
	s.Absent = s.players(func(player int, _ Participant) bool { return player == s.Actor() || s.neverCame(player) })
	s.Aborted, s.Game.Aborted, s.Ended, s.save.Table = true, true, s.Setup.Series > 0, true
}

// neverCame reports whether a player who waits for the first move has not been heard from since the board opened.
func (s State) neverCame(player int) bool {
	if s.Game.Ply() > s.Game.Record.Given || player >= len(s.Missing) {
		return false
	}
	return !s.Missing[player].IsZero() && !s.Missing[player].After(s.Called)
}

// forfeitStory tells who is absent. Somebody must be.
func (s State) forfeitStory() words.Message {
	if len(s.Absent) > 1 {
		return words.New("session.both-absent")
	}
	return words.New("session.absent", "Loser", s.Game.Name(s.SeatOf(s.Absent[0])), "Winner", s.Game.Name(s.SeatOf(1-s.Absent[0])))
}
