// Package console is the line console. It only ever appends text, so it
// serves pipes, logs and screen readers as well as terminals.
package console

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Options say where the console reads and writes, and how it draws.
type Options struct {
	In       io.Reader
	Out      io.Writer
	Language *words.Language
	Colour   bool
	// Speak replaces drawn boards with sentences.
	Speak bool
	// Flat sets the cube's layers side by side.
	Flat bool
	// Coach warns before a losing move in casual games. The word "coach" changes it.
	Coach bool
	// Echo repeats each answer, as a terminal would have shown it.
	Echo bool
	// Width is the column at which sentences are wrapped, or 0 for none.
	Width int
}

// Console is one conversation. One goroutine asks; any may print.
type Console struct {
	Options
	input *input
	// now is the time of the game that is shown.
	now func() time.Time

	mutex sync.Mutex
	// prompting is set while the cursor stands after a question.
	prompting bool
	// asking is the prompt of the question that waits for its answer, if any.
	asking string
}

// New opens a console. It reads nothing until it asks.
func New(options Options) *Console {
	return &Console{Options: options, input: newInput(options.In), now: time.Now}
}

// Say prints a sentence.
func (c *Console) Say(id string, args ...any) { c.Tell(words.New(id, args...)) }

// Tell prints messages as one paragraph. With none, it prints an empty line.
func (c *Console) Tell(messages ...words.Message) {
	c.Print(words.Wrap(c.Language.TellAll(messages...), c.Width))
}

// Refuse prints why an answer was not taken.
func (c *Console) Refuse(reason error) {
	c.Print(c.paint(warning, c.Language.Say("console.refused", "Reason", reason)))
}

// Print prints lines that are already phrased or drawn.
func (c *Console) Print(lines ...string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.prompting {
		fmt.Fprintln(c.Out)
		c.prompting = false
	}
	for _, line := range lines {
		fmt.Fprintln(c.Out, line)
	}
}

// An ink is the parameters of a terminal's colour sequence. These are among
// the 16 colours that each terminal fits to its own background.
type ink string

const (
	strong  ink = "1"
	faint   ink = "2"
	warning ink = "33"
	good    ink = "1;32"
	red     ink = "1;31"
	blue    ink = "1;34"
	cyan    ink = "1;36"
	inverse ink = ";7"
)

func (c *Console) paint(with ink, text string) string {
	if !c.Colour {
		return text
	}
	return "\x1b[" + string(with) + "m" + text + "\x1b[0m"
}
