// Package session is all that happens at a table: sitting down, moves, offers,
// undo, pause, pace, rematches and the games of a series. It is one pure step,
// [Apply], which the console, the full screen and web rooms run through a [Driver].
//
// A player is an index into the set-up's players, and stays the same when seats change.
package session

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
)

// AwayAfter is how long a player may be missing before they count as away.
const AwayAfter = 2 * time.Minute

// Table is what is stored of a session, beside its present game.
type Table struct {
	Setup Setup `json:"setup"`
	// Language names the players who have no name.
	Language string `json:"language"`
	// Owner set the table up. At a table that is not online they move for every person.
	Owner  Visitor `json:"owner"`
	Online bool    `json:"online,omitempty"`
	// Rated has each result change the ratings of its two players.
	Rated bool `json:"rated,omitempty"`
	// Pairing is nil unless the table is a board of an event.
	Pairing *Pairing `json:"pairing,omitempty"`
	// Absent lists the players who have forfeited there, by not beginning in time.
	Absent []int `json:"absent,omitempty"`
	// Holders has the ID of the visitor who moves for each player, if any.
	Holders []string `json:"holders"`

	// Round counts the games from 1.
	Round int `json:"round"`
	// Opener is the player who opens the present game or series.
	Opener int `json:"opener"`
	// Seating has the player who begins the present game in each seat.
	Seating []int `json:"seating"`
	// Earlier holds the games of a series before the present one.
	Earlier []record.Record `json:"earlier,omitempty"`

	Aborted bool `json:"aborted,omitempty"`
	Paused  bool `json:"paused,omitempty"`
	// Ended tells that a series was given up between two games.
	Ended bool `json:"ended,omitempty"`
	// Offer waits for consent, and Closed tells how the last one ended without.
	Offer  *Offer       `json:"offer,omitempty"`
	Closed *ClosedOffer `json:"closed,omitempty"`
}

// Visitor is whoever asks.
type Visitor struct {
	// ID is a member's, or else a hash of the visitor's token. It is no secret.
	ID string `json:"id,omitempty"`
	// Name is a member's, under which they play.
	Name string `json:"-"`
	// Host tells that the library is the visitor's own.
	Host bool `json:"host,omitempty"`
}

// State is a session at one moment. It never changes, so it may be kept; its
// slices are shared and must not be written to.
type State struct {
	Table
	Game referee.State
	Presence
	// Called is when the turn began, at an event's board whose clock has yet to start.
	Called time.Time

	// redo holds the states that undos have left, the latest last.
	redo []referee.State
	// away has a bit for each player who is away.
	away uint
	turn
}

// Presence is what a driver knows of the people, and of how they like to watch.
type Presence struct {
	// Attended tells that someone is there. Otherwise nobody is asked and no clock runs.
	Attended bool
	// Missing has the time since which each player has not been heard from, and zero for one who is here.
	Missing []time.Time
	// Pace is the pause before a computer's move. No clock runs in it.
	Pace time.Duration
	// GoOn has computers alone begin the next game of a series by themselves.
	GoOn bool
}

// Phase is how far the present game has come.
type Phase string

// The phases of a game.
const (
	Waiting Phase = "waiting"
	Playing Phase = "playing"
	Paused  Phase = "paused"
	Over    Phase = "over"
)

// Phase tells how far the present game has come.
func (s State) Phase() Phase {
	switch {
	case len(s.Open()) > 0:
		return Waiting
	case s.Game.Over():
		return Over
	case s.Paused:
		return Paused
	}
	return Playing
}

// Status tells whom the table waits for, or how its game ended.
func (s State) Status() words.Message {
	if open := len(s.Open()); open > 0 {
		return words.New("session.waiting", "Count", open)
	}
	if len(s.Absent) > 0 {
		return s.forfeitStory()
	}
	return s.Game.Status()
}

func (t Table) players(test func(index int, player Participant) bool) (found []int) {
	for index, player := range t.Setup.Players {
		if test(index, player) {
			found = append(found, index)
		}
	}
	return found
}

// People lists the players who are no computers.
func (t Table) People() []int {
	return t.players(func(_ int, player Participant) bool { return !player.IsComputer() })
}

// Open lists the players whose seat nobody has taken yet.
func (t Table) Open() []int {
	return t.players(func(_ int, player Participant) bool { return player.Invited })
}

// OwnedBy reports whether a visitor set the table up. A host's table is theirs in any browser and at the console.
func (t Table) OwnedBy(visitor Visitor) bool {
	return visitor.Host && t.Owner.Host || visitor.ID != "" && visitor.ID == t.Owner.ID
}

// PlayersOf lists those whom a visitor moves for. Online, only the token
// counts, so that two browsers of the host are two players.
func (t Table) PlayersOf(visitor Visitor) []int {
	if !t.Online && t.OwnedBy(visitor) {
		return t.People()
	}
	return t.players(func(index int, _ Participant) bool { return visitor.ID != "" && t.Holders[index] == visitor.ID })
}

// HasComputers reports whether a computer plays.
func (t Table) HasComputers() bool {
	return slices.ContainsFunc(t.Setup.Players, Participant.IsComputer)
}

// Guarded reports whether engines may not help with the table's games.
func (t Table) Guarded() bool { return t.Online || t.Setup.Series > 0 }

// PlayerIn is the player who sits in a seat now.
func (s State) PlayerIn(seat game.Seat) int { return s.Seating[s.Game.Record.Opening().Reseat(seat)-1] }

// SeatOf is the seat in which a player sits now.
func (s State) SeatOf(player int) game.Seat {
	return s.Game.Record.Opening().Reseat(game.Seat(slices.Index(s.Seating, player) + 1))
}

// SeatsOf is [State.SeatOf] for each of some players.
func (s State) SeatsOf(players []int) []game.Seat {
	seats := make([]game.Seat, len(players))
	for index, player := range players {
		seats[index] = s.SeatOf(player)
	}
	return seats
}

// Actor is the player whom the game waits for.
func (s State) Actor() int { return s.PlayerIn(s.Game.Actor()) }

// ComputerActs reports whether that player is a computer.
func (s State) ComputerActs() bool { return s.Setup.Players[s.Actor()].IsComputer() }

// Away reports whether a player has been missing for [AwayAfter].
func (s State) Away(player int) bool { return s.away&(1<<player) != 0 }

// ClockWaits reports whether the clock has yet to start. Online it waits until each player has shown that they are there.
func (s State) ClockWaits() bool {
	return s.Online && s.Game.Timed() && !s.Game.Over() && !s.Underway()
}

// Series is the series with the present game in it. The table must have one.
func (s State) Series() series.Series {
	rec := s.Game.Record
	return series.Series{
		Game: rec.Game, Games: s.Setup.Series, Records: append(slices.Clip(s.Earlier), rec), Ended: s.Ended,
		Names: [2]string{rec.Name(s.SeatOf(s.Opener)), rec.Name(s.SeatOf(1 - s.Opener))},
	}
}

// Finished reports whether nothing is left to play, short of a rematch.
func (s State) Finished() bool {
	if s.Setup.Series > 0 {
		return s.Ended || s.Game.Record.Over && len(s.Earlier)+1 >= s.Setup.Series
	}
	return s.Game.Over()
}
