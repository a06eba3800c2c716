package wire

import (
	"errors"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/player"
)

// Version is the version of jsonl. New fields and new types do not change it.
const Version = 1

// The types of request that must be answered. A bot ignores any other.
const (
	HelloType = "hello"
	TurnType  = "turn"
	// EndType goes only to a bot that has asked for it.
	EndType = "end"
)

// Request is a line from the referee to a bot.
type Request struct {
	Type     string `json:"type"`
	Protocol int    `json:"protocol,omitempty"`
	Game     string `json:"game"`

	Seat     game.Seat   `json:"seat,omitzero"`
	Position string      `json:"position,omitempty"`
	Legal    []game.Move `json:"legal,omitzero"`
	Start    string      `json:"start,omitempty"`
	Moves    []game.Move `json:"moves,omitzero"`

	Left      Milliseconds `json:"left_ms,omitempty"`
	Increment Milliseconds `json:"increment_ms,omitempty"`
	Time      Milliseconds `json:"time_ms,omitempty"`
	Nodes     int64        `json:"nodes,omitempty"`
	Depth     int          `json:"depth,omitempty"`
	Memory    int64        `json:"memory_bytes,omitempty"`

	Result string `json:"result,omitempty"`
	Reason string `json:"reason,omitempty"`
	Score  []int  `json:"score,omitempty"`
}

// Reply is a line from a bot to the referee.
type Reply struct {
	// Type, on a line that holds no answer, has the referee skip that line.
	Type     string `json:"type,omitempty"`
	Name     string `json:"name,omitempty"`
	WantsEnd bool   `json:"wants_end,omitempty"`
	Move     string `json:"move,omitempty"`
	Resign   bool   `json:"resign,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Milliseconds is how the protocols write time.
type Milliseconds int64

// InMilliseconds never turns a short time into none, which would mean no limit.
func InMilliseconds(duration time.Duration) Milliseconds {
	if duration <= 0 {
		return 0
	}
	return Milliseconds(max(duration.Milliseconds(), 1))
}

// Duration is never negative, and is small enough for sums not to overflow.
func (m Milliseconds) Duration() time.Duration {
	const longest = Milliseconds(10_000 * time.Hour / time.Millisecond)
	return time.Duration(min(max(m, 0), longest)) * time.Millisecond
}

// Ask is the request for a turn, whose Start must be set.
func Ask(turn player.Turn) Request {
	return Request{
		Type: TurnType, Game: turn.Position.Rules().Spec(),
		Seat: turn.Position.Turn(), Position: turn.Position.String(), Legal: turn.Position.Legal(),
		Start: turn.Start.String(), Moves: append([]game.Move{}, turn.Moves...),
		Left: InMilliseconds(turn.Left), Increment: InMilliseconds(turn.Increment),
	}
}

var errHistory = errors.New(`"start" and "moves" do not lead to "position"`)

// Turn is what the request asks of a player. Only the game and the position are needed.
func (r Request) Turn() (player.Turn, error) {
	rules, err := catalog.Load(r.Game)
	if err != nil {
		return player.Turn{}, err
	}
	turn := player.Turn{Left: r.Left.Duration(), Increment: r.Increment.Duration()}
	if turn.Position, err = rules.ParsePosition(r.Position); err != nil || r.Start == "" {
		return turn, err
	}
	if turn.Start, err = rules.ParsePosition(r.Start); err != nil {
		return turn, err
	}
	reached := turn.Start
	for _, move := range r.Moves {
		if reached, turn.Moves, err = notation.Advance(reached, turn.Moves, move); err != nil {
			return turn, err
		}
	}
	if reached.String() != turn.Position.String() {
		return turn, errHistory
	}
	return turn, nil
}
