// Package archive holds the values that any store of games takes and gives.
package archive

import (
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Origin is how a game came into the library.
type Origin string

// The origins of a game.
const (
	FromPlay       Origin = "played"
	FromImport     Origin = "imported"
	FromSeries     Origin = "series"
	FromOnline     Origin = "online"
	FromTournament Origin = "tournament"
)

// Game is a stored game.
type Game struct {
	// ID is 0 until the game is first saved. No id is ever given twice.
	ID     int64
	Origin Origin
	// Revision counts the saves, so that a save from an outdated copy is noticed.
	Revision int64
	Record   record.Record
	// Visited tells the host, where one game is asked for, that someone else is playing it.
	Visited bool
	// Foreign tells a member, where one game is asked for, that it is public and not their own.
	Foreign bool
}

// Filter picks games, in the words that a person types. An empty field picks all.
type Filter struct {
	// Game is a spec. A name without options stands for the game with any options.
	Game string `json:"game,omitempty"`
	// Player is a whole name or, if no one has that name, some of a name's
	// words, or else their beginnings. Case and accents do not matter.
	Player string `json:"player,omitempty"`
	// Side is the Player's: "X" or "black", "O" or "white", or a seat's number.
	Side string `json:"side,omitempty"`
	// Event is matched as Player is.
	Event string `json:"event,omitempty"`
	// Position and Moves pick the games that have reached a position of the Game, in any
	// orientation and order of moves. The moves are played from Position, or from the start.
	Position string `json:"position,omitempty"`
	Moves    string `json:"moves,omitempty"`
	// Since and Until are a year, a month or a day, such as "2026-12",
	// and are both included.
	Since string `json:"since,omitempty"`
	Until string `json:"until,omitempty"`
	// Zone, such as "Asia/Tokyo", is the time zone of dates. Without it they are in this computer's.
	Zone string `json:"zone,omitempty"`
	// Result is "win", "loss", "draw", "unfinished" or the winner's seat. A win or a loss is the Player's.
	Result string `json:"result,omitempty"`
	Origin Origin `json:"origin,omitempty"`
	// Visitor picks the own games of one visitor to a shared server.
	Visitor string `json:"-"`
}

// Standing is one player's results.
type Standing struct {
	Player     string `json:"player"`
	Games      int    `json:"games"`
	Wins       int    `json:"wins"`
	Draws      int    `json:"draws"`
	Losses     int    `json:"losses"`
	Unfinished int    `json:"unfinished"`
}

// With counts in one more game.
func (s Standing) With(result Result) Standing {
	s.Games++
	switch result {
	case Win:
		s.Wins++
	case Draw:
		s.Draws++
	case Loss:
		s.Losses++
	case Unfinished:
		s.Unfinished++
	}
	return s
}

// Continuation is a move that the library's games play from a position.
type Continuation struct {
	Move game.Move `json:"move"`
	// Same holds the moves that the position's own symmetry makes equal to
	// this one. The counts are for all of them together.
	Same  []game.Move `json:"same"`
	Games int64       `json:"games"`
	// The results are those of the side to move. A game without one is in Games alone.
	Wins   int64 `json:"wins"`
	Draws  int64 `json:"draws"`
	Losses int64 `json:"losses"`
}

// OwnSolver is the solver of puzzles who uses this machine. A server gives each visitor a name of its own.
const OwnSolver = ""

// UndoTime is how long an import can be undone, at least.
const UndoTime = 24 * time.Hour
