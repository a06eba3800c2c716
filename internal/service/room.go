package service

import (
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Setup is what a room is made from.
type Setup struct {
	Place
	// Players are in seat order.
	Players []Player `json:"players"`
	// Order tells when the first of the players starts: "first", "second" or "dice".
	Order string `json:"order,omitempty"`
	Clock string `json:"clock,omitempty"`
	Swap2 bool   `json:"swap2,omitempty"`
	// Series is the number of games of a series.
	Series int `json:"series,omitempty"`
	// Paused and PaceMillis are for computers alone.
	Paused     bool  `json:"paused,omitempty"`
	PaceMillis int64 `json:"pace_ms,omitempty"`
}

// Player is one player of a [Setup].
type Player struct {
	Spec string `json:"spec"`
	Name string `json:"name,omitempty"`
	// Invited leaves a person's seat open for whoever has the link.
	Invited bool `json:"invited,omitempty"`
}

// Verb is something to do in a room.
type Verb string

// The verbs. All but Hint make an [Action].
const (
	Sit     Verb = "sit"
	Move    Verb = "move"
	Decide  Verb = "decide"
	Hint    Verb = "hint"
	Undo    Verb = "undo"
	Redo    Verb = "redo"
	Resign  Verb = "resign"
	Rematch Verb = "rematch"
	Next    Verb = "next"
	Decline Verb = "decline"
	Pause   Verb = "pause"
	Resume  Verb = "resume"
	Step    Verb = "step"
)

// Verbs lists them all.
var Verbs = []Verb{Sit, Move, Decide, Hint, Undo, Redo, Resign, Rematch, Next, Decline, Pause, Resume, Step}

// Action is what a visitor does. Round and Ply name the moment that it is meant for.
type Action struct {
	Verb  Verb   `json:"action"`
	Round int    `json:"round"`
	Ply   int    `json:"ply"`
	Move  string `json:"move,omitempty"`
	// Choice and Stones are a decision of the opening.
	Choice opening.Choice `json:"choice,omitempty"`
	Stones []string       `json:"stones,omitempty"`
	// Seat is the one to take or to resign for, where there is a choice.
	Seat game.Seat `json:"seat,omitempty"`
	Name string    `json:"name,omitempty"`
}

// Phase is how far a room's present game has come.
type Phase string

// The phases of a game.
const (
	Waiting Phase = "waiting"
	Playing Phase = "playing"
	Paused  Phase = "paused"
	Over    Phase = "over"
)

// Room is a room as one visitor sees it, in their language.
type Room struct {
	ID     string `json:"id"`
	Online bool   `json:"online"`
	// Round counts the room's games from 1.
	Round int   `json:"round"`
	Phase Phase `json:"phase"`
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
	// Choices are what the actor must choose from before another stone is set.
	Choices []opening.Choice `json:"choices"`
	// LibraryID is the game's id in the library, once it is there and the viewer may see it.
	LibraryID  *int64 `json:"library_id"`
	Seats      []Seat `json:"seats"`
	Spectators int    `json:"spectators"`
	// Can lists what the viewer may do now.
	Can []Verb `json:"can"`
	// Story tells what has just happened, and is empty when the game itself did not change.
	Story []string `json:"story"`
	// Status tells whose turn it is, or how the game ended.
	Status string  `json:"status"`
	Offer  *Offer  `json:"offer"`
	Series *Series `json:"series"`
}

// Seat is one seat of a [Room].
type Seat struct {
	Seat game.Seat `json:"seat"`
	// Name is empty for a person who gave none.
	Name     string `json:"name"`
	Colour   string `json:"colour"`
	Spec     string `json:"spec"`
	Computer bool   `json:"computer"`
	// Open tells that nobody has taken the seat yet.
	Open bool `json:"open"`
	// Mine tells that the viewer moves for this seat.
	Mine      bool `json:"mine"`
	Connected bool `json:"connected"`
	// LeftMillis is the clock when this snapshot was made, or null without one.
	LeftMillis *int64 `json:"left_ms"`
}

// Offer is what some seats have asked for.
type Offer struct {
	Action Verb        `json:"action"`
	Seats  []game.Seat `json:"seats"`
	Text   string      `json:"text"`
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
	// Results holds the player, from 1, who won each finished game, or null for a draw.
	Results []game.Seat `json:"results" nullable:"true"`
	Over    bool        `json:"over"`
	Winner  game.Seat   `json:"winner" nullable:"true"`
	Text    string      `json:"text"`
}

// Pulse is how often a socket shows that it lives.
const Pulse = 20 * time.Second

// Frame is one message of a room's socket. One without a room is a pulse.
type Frame struct {
	Room *Room `json:"room,omitempty"`
}
