package game

import (
	"fmt"
	"strings"
)

// Fault names what is wrong with a move, a position or a spec. Programs may
// compare faults; the text of the errors that carry them may change. The
// faults here suit any game, and a game's package lists those that it adds.
type Fault string

// The faults of a move.
const (
	UnreadableMove Fault = "unreadable"
	OffBoard       Fault = "off-board"
	Taken          Fault = "taken"
	GameOver       Fault = "game-over"
	CannotPass     Fault = "cannot-pass"
	MustPass       Fault = "must-pass"
)

// The faults of a position's text.
const (
	WrongCellCount Fault = "cell-count"
	WrongRowLength Fault = "row-length"
	UnknownPiece   Fault = "unknown-piece"
	UnknownTurn    Fault = "unknown-turn"
	MissingTurn    Fault = "missing-turn"
)

// The faults of a spec, the text that names a game.
const (
	MalformedSpec  Fault = "malformed"
	UnknownName    Fault = "unknown-name"
	UnknownOption  Fault = "unknown-option"
	RepeatedOption Fault = "repeated-option"
	UnknownValue   Fault = "unknown-value"
	OutOfRange     Fault = "out-of-range"
	Conflict       Fault = "conflict"
)

// MoveError is a move that cannot be read or played.
type MoveError struct {
	Fault Fault
	// Move is the written form, or the text as given if it has none.
	Move string
	// Want shows what would be right: sample notations for
	// [UnreadableMove], and the first and last cell for [OffBoard].
	Want []string
}

func (e *MoveError) Error() string { return describe("move", e.Move, e.Fault, e.Want) }

// PositionError is text that is no position of the game.
type PositionError struct {
	Fault Fault
	// Got is the count or the letter that was found, and Want what may stand there.
	Got  string
	Want []string
}

func (e *PositionError) Error() string { return describe("position", e.Got, e.Fault, e.Want) }

// SpecError is a game or a player that is named wrongly.
type SpecError struct {
	Fault Fault
	// Name is the game or player, Option the key at fault and Value its
	// value, as far as they are known.
	Name, Option, Value string
	// Want lists the valid names, options or values. For [OutOfRange] it is
	// the least and the greatest; for [Conflict], each set of options that would do.
	Want []string
}

func (e *SpecError) Error() string {
	subject := e.Name
	if e.Option != "" {
		subject += ":" + e.Option + "=" + e.Value
	}
	return describe("spec", subject, e.Fault, e.Want)
}

func describe(kind, subject string, fault Fault, want []string) string {
	text := fmt.Sprintf("%s %q: %s", kind, subject, fault)
	if len(want) > 0 {
		text += " (want " + strings.Join(want, ", ") + ")"
	}
	return text
}
