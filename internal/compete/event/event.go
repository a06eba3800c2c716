// Package event is a contest of people, online or over the board: its players,
// their pairings and results, and the standings. It does no input or output.
package event

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/session"
)

// The largest event.
const (
	MaxPlayers = 1000
	MaxRounds  = 100
)

// ErrNotFound is the error for an event that does not exist.
var ErrNotFound = words.Refusal("event.not-found.event")

// System is a way to pair.
type System string

// The systems. An arena has one long round.
const (
	Swiss      System = "swiss"
	RoundRobin System = "roundrobin"
	Arena      System = "arena"
)

// Terms say what is played, and how it is paired.
type Terms struct {
	// Game is the spec of a game for two.
	Game   string `json:"game"`
	System System `json:"system"`
	// Rounds is the length of a Swiss.
	Rounds int `json:"rounds,omitempty"`
	// Double plays a round robin twice.
	Double      bool   `json:"double,omitempty"`
	OpeningRule string `json:"opening_rule,omitempty"`
	// Online tells that a server pairs the event and enters its results.
	Online bool `json:"online,omitempty"`
	Schedule
	// Stage is left out until an online event has started.
	Stage Stage `json:"stage,omitempty"`
}

// Event is an event as far as it has come. A method that fails leaves it as it was.
type Event struct {
	// ID and Revision are the store's. Revision counts the changes.
	ID, Revision int64
	Name         string
	Created      time.Time
	Terms
	// Players are known by their numbers, which count from 1 and are fixed once there is a board.
	Players []Player
	// Boards are in the order of their rounds. In a round, the byes come last.
	Boards []Board
}

// Board is one pairing, or a bye.
type Board struct {
	// Number counts from 1 in each round, and is 0 for a bye.
	Round, Number int
	// Players are in the seat order of the first game. The second is 0 for a bye.
	Players [2]int
	// Room is where an online pairing is played.
	Room   string
	Result Result
	// Decided is when an online result was entered, in Unix microseconds.
	Decided int64
}

// IsBye reports whether the board's first player has no opponent.
func (b Board) IsBye() bool { return b.Players[1] == 0 }

// New checks the terms, and gives an event without players.
func New(name string, terms Terms) (Event, error) {
	name, badName := cleanName(name)
	rules, badGame := games.Load(terms.Game)
	rule, badRule := openings.Load(terms.OpeningRule)
	terms.System = System(strings.ToLower(string(terms.System)))
	if err := cmp.Or(badName, badGame, badRule, terms.checkSystem()); err != nil {
		return Event{}, err
	}
	if rules.Seats() != 2 {
		return Event{}, words.Refusal("event.invalid.seats", "Game", rules.Spec())
	}
	if rule != nil {
		if err := rule.Suits(rules); err != nil {
			return Event{}, err
		}
	}
	if terms.Game, terms.OpeningRule = rules.Spec(), openings.Name(rule); terms.System != Swiss {
		terms.Rounds = 0
	}
	return Event{Name: name, Terms: terms}, nil
}

func (t Terms) checkSystem() error {
	systems := words.Choice{string(Swiss), string(RoundRobin)}
	if t.Online {
		systems = append(systems, string(Arena))
	}
	switch {
	case !slices.Contains(systems, string(t.System)):
		return words.Refusal("event.invalid.system", "Text", words.Excerpt(string(t.System)), "Want", systems)
	case t.Double && t.System != RoundRobin:
		return words.Refusal("event.invalid.double")
	case t.System == Swiss:
		return checkRounds(t.Rounds, 1)
	}
	return nil
}

func checkRounds(rounds, least int) error {
	if rounds < least || rounds > MaxRounds {
		return words.Refusal("event.invalid.rounds", "Least", least, "Most", MaxRounds)
	}
	return nil
}

// DefaultRounds is the length of a Swiss that leaves at most one player with nothing but wins.
func DefaultRounds(players int) int { return bits.Len(uint(max(players, 2) - 1)) }

// MaxSwissRounds is the most rounds that so many players can play without a second meeting or bye.
func MaxSwissRounds(players int) int { return tableSize(players) - 1 }

// GamesPerPairing is 2 where the two players play a series, each opening once.
func (t Terms) GamesPerPairing() int {
	single := session.Setup{Place: session.Place{Game: t.Game}, OpeningRule: t.OpeningRule}
	if games.Named(t.Game).TwoGamePairings || t.Rated && single.Evened().Series > 0 {
		return 2
	}
	return 1
}

// CountsDiscs reports whether results have discs, and ties are broken by the Brightwell quotient.
func (t Terms) CountsDiscs() bool { return games.Named(t.Game).Tiebreak == family.ByDiscs }

// Clone is a copy that can be changed.
func (e *Event) Clone() Event {
	clone := *e
	clone.Players, clone.Boards = slices.Clone(e.Players), slices.Clone(e.Boards)
	return clone
}

// Equal reports whether two copies of an event have the same terms, players and boards.
func (e *Event) Equal(other *Event) bool {
	return e.Terms == other.Terms && slices.Equal(e.Players, other.Players) && slices.Equal(e.Boards, other.Boards)
}

// CheckOverTheBoard refuses an event that a server runs.
func (e *Event) CheckOverTheBoard() error {
	if e.Online {
		return words.Refusal("event.conflict.online")
	}
	return nil
}
