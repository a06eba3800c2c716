// Package protocol holds what the engine protocols share. Each has two ends: a
// [Driver] asks another program for moves, and a serving end answers another
// program with the engine that its [Host] hands it.
package protocol

import (
	"context"
	"io"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/player"
)

// Protocol is both ends of one protocol.
type Protocol struct {
	Name string
	// Check refuses a game that the protocol cannot express.
	Check func(rules game.Rules) error
	// Drive makes the driver of a program that has just been started.
	Drive func(link Link, rules game.Rules) Driver
	// Serve answers commands until the input or the context ends.
	Serve func(ctx context.Context, host *Host, input io.Reader, output io.Writer) error
	// Grain is the least time that the protocol can name, if that is over a millisecond.
	Grain time.Duration
}

// Link is the connection to a running program.
type Link interface {
	// Send writes lines. If that fails, the next Receive tells why.
	Send(lines ...string)
	// Repeat sends a line now, and again every few milliseconds until stop is called.
	Repeat(line string) (stop func())
	// Receive waits for a line that is not blank.
	Receive() (string, error)
}

// Driver speaks for the referee to one run of a program.
type Driver interface {
	// Greet waits until the program is ready, and gives its name if it has one.
	Greet(limits engine.Limits) (name string, err error)
	// Move brings the program to the turn's position, whatever it was asked
	// before, and gives its answer unjudged. The turn's Start is set.
	Move(turn player.Turn, limits engine.Limits) (game.Move, error)
	// Leave tells the program to exit.
	Leave()
}

// Restarter is a [Driver] whose program may take a while over a new game.
type Restarter interface {
	// Restart prepares a new game, before any clock runs.
	Restart() error
}

// Ender is a [Driver] whose protocol can tell how a game ended.
type Ender interface {
	// End tells the program, which played in this seat, if it has asked to hear.
	End(ended record.Record, seat game.Seat) error
}

// Opener is a [Driver] whose protocol has an opening rule.
type Opener interface {
	// Decide asks for the first stones or for a choice, and gives the answer unjudged.
	Decide(turn opening.Turn, limits engine.Limits) (opening.Decision, error)
}

// UnreadableError is a line that does not answer what was asked.
type UnreadableError struct {
	// Want is a sample of what would have been right.
	Line, Want string
}

func (e *UnreadableError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the error's sentence.
func (e *UnreadableError) Unwrap() error {
	return words.Failure("bots.fault.unreadable", "Line", Brief(e.Line), "Want", e.Want)
}

// Refused is the error of a program that answers with an error of its own.
func Refused(text string) error { return words.Failure("bots.fault.refused", "Text", Brief(text)) }

// Brief makes a program's text fit for one line of a report.
func Brief(text string) string {
	const maxLetters, tail = 240, 60
	if letters := []rune(text); len(letters) > maxLetters {
		text = string(letters[:maxLetters-tail]) + "…" + string(letters[len(letters)-tail:])
	}
	return words.Plain(text)
}

// Only is the Check of a protocol that knows some games alone. The message with this id refuses the others.
func Only(name, id string) func(game.Rules) error {
	return func(rules game.Rules) error {
		if !games.Fits(rules, name) {
			return words.Refusal(id, "Protocol", name, "Game", rules.Spec())
		}
		return nil
	}
}

// ErrNoSetup is a start position that a program cannot be told.
var ErrNoSetup = words.Failure("bots.fault.no-setup")
