package service

import (
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Room is a room as one visitor sees it, in their language.
type Room struct {
	ID     string `json:"id"`
	Online bool   `json:"online"`
	// Private tells that the link is not enough to watch, once the seats are taken.
	Private bool `json:"private,omitempty"`
	// Public tells that it is, even where members play.
	Public bool `json:"public,omitempty"`
	// Rated tells that the result changes the players' ratings. A series is one result.
	Rated bool `json:"rated,omitempty"`
	// NoUndo tells that no move can ever be taken back here.
	NoUndo bool `json:"no_undo,omitempty"`
	// Round counts the room's games from 1.
	Round int           `json:"round"`
	Phase session.Phase `json:"phase"`
	// ClockWaits tells that the clock starts only once each player has moved.
	ClockWaits bool `json:"clock_waits"`
	// Running tells that the actor's time is passing; a computer is then thinking.
	Running bool          `json:"running"`
	Title   string        `json:"title"`
	Rules   string        `json:"rules"`
	Board   view.Board    `json:"board,omitzero" jsonschema:"required"`
	Record  record.Record `json:"record"`
	// Turns holds the colour, as a seat, of each of the record's moves.
	Turns []game.Seat `json:"turns"`
	// Actor is the seat that the game waits for: the side to move, except under an opening rule.
	Actor game.Seat `json:"actor"`
	// Stage is what the opening rule waits for, and empty once the seats are settled.
	Stage string `json:"stage"`
	// Opening is the title of the opening rule, and empty without one.
	Opening string `json:"opening"`
	// OpeningName is that of the last named position on the way, and is left out if there is none.
	OpeningName string `json:"opening_name,omitempty"`
	// Stones is the number on the board at the end of this stage.
	Stones int `json:"stones"`
	// Task tells the actor what the opening wants of them, and is left out once the seats are settled.
	Task string `json:"task,omitempty"`
	// Offers is the number of moves to offer at this stage. Each is sent as a move, and sets no stone.
	Offers int `json:"offers,omitempty"`
	// Choices are what the actor must choose from before another stone is set.
	Choices []opening.Choice `json:"choices"`
	// Options tell how to show the choices.
	Options []ChoiceOption `json:"options"`
	// LibraryID is the game's id in the library, once it is there and the viewer may see it.
	LibraryID  *int64 `json:"library_id"`
	Seats      []Seat `json:"seats"`
	Spectators int    `json:"spectators"`
	// Can lists what the viewer may do now.
	Can []session.Verb `json:"can"`
	// Story tells what has just happened, and is empty when the game itself did not change.
	Story []string `json:"story"`
	// Status tells whose turn it is, or how the game ended.
	Status string `json:"status"`
	// Result is in a transcript's words, and only there where the moves do not show it.
	Result string `json:"result,omitempty"`
	Offer  *Offer `json:"offer"`
	// ClosedOffer tells that the last offer was declined or withdrawn or has lapsed, until the game goes on.
	ClosedOffer string  `json:"closed_offer"`
	Series      *Series `json:"series"`
	// Event is left out unless the room is a board of an event.
	Event *RoomEvent `json:"event,omitempty"`
}

// RoomEvent is what an event adds to a [Room].
type RoomEvent struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Arena bool   `json:"arena"`
	// BeginMillis is the time in which the actor must move or forfeit, and null once the clock has started.
	BeginMillis *int64 `json:"begin_ms"`
	// Absent lists the seats that have forfeited so.
	Absent []game.Seat `json:"absent"`
}

// ChoiceOption is one choice of an opening rule.
type ChoiceOption struct {
	Choice opening.Choice `json:"choice"`
	Label  string         `json:"label"`
	// Pieces are the colour that it takes, or those of the stones that it adds.
	Pieces []int `json:"pieces"`
}

// Seat is one seat of a [Room].
type Seat struct {
	Seat game.Seat `json:"seat"`
	// Name is empty for a person who gave none.
	Name     string `json:"name"`
	Colour   string `json:"colour"`
	Spec     string `json:"spec"`
	Computer bool   `json:"computer"`
	// Member is the name of the member who sits here, if one does, and Bot tells that this is a program.
	Member string `json:"member,omitempty"`
	Bot    bool   `json:"bot,omitempty"`
	// Open tells that nobody has taken the seat yet.
	Open bool `json:"open"`
	// Mine tells that the viewer moves for this seat.
	Mine      bool `json:"mine"`
	Connected bool `json:"connected"`
	// Away tells that the player has had no socket open and sent no request for two minutes.
	Away bool `json:"away"`
	// MayFree tells that the viewer may open this seat again, with "leave".
	MayFree bool `json:"may_free"`
	// LeftMillis is the clock when this snapshot was made, or null without one.
	LeftMillis *int64 `json:"left_ms"`
}

// Offer is what some seats have asked for.
type Offer struct {
	Action session.Verb `json:"action"`
	Seats  []game.Seat  `json:"seats"`
	Text   string       `json:"text"`
}

// Series is a series so far. Its lists begin with the player who opened its first game.
type Series struct {
	Games  int      `json:"games"`
	Played int      `json:"played"`
	Names  []string `json:"names"`
	// Seats holds each player's seat in the present game.
	Seats    []game.Seat `json:"seats"`
	Wins     []int       `json:"wins"`
	Draws    int         `json:"draws"`
	Tiebreak []int       `json:"tiebreak"`
	// TiebreakRule explains the tie-break.
	TiebreakRule string `json:"tiebreak_rule"`
	// Ended tells that the series is over because a player has ended it early. It then has no winner.
	Ended bool `json:"ended"`
	// Results holds the player, from 1, who won each finished game, or null for a draw.
	Results []game.Seat `json:"results" nullable:"true"`
	Over    bool        `json:"over"`
	Winner  game.Seat   `json:"winner" nullable:"true"`
	Text    string      `json:"text"`
}

const (
	// Pulse is how often a socket shows that it lives.
	Pulse = 20 * time.Second
	// ClockPulse is the longest that a socket is silent while its game is played on a clock.
	ClockPulse = 2500 * time.Millisecond
)

// Frame is one message of a room's socket. One without a room is a pulse.
type Frame struct {
	Room *Room `json:"room,omitempty"`
}
