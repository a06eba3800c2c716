package cli

import (
	"context"
	"errors"
	"os"

	"golang.org/x/term"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/ui/console"
)

// maxTextWidth keeps sentences easy to read on a wide terminal.
const maxTextWidth = 100

// console is the run's one line console. Under --json it talks on standard
// error, which leaves standard output to the objects.
func (a *app) console() *console.Console {
	if a.dialogue == nil {
		out := a.Out
		if a.JSON {
			out = a.Err
		}
		a.dialogue = console.New(console.Options{
			In: a.In, Out: out, Language: a.language,
			Colour: a.colours(out) && !a.Speak, Speak: a.Speak, Flat: a.Flat, Coach: a.Coach,
			Echo: terminalWidth(a.In) < 0 || terminalWidth(out) < 0, Width: min(max(terminalWidth(out), 0), maxTextWidth),
		})
	}
	return a.dialogue
}

// terminalWidth is negative for a stream that is no terminal, and 0 where it is not known.
func terminalWidth(stream any) int {
	file, isFile := stream.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return -1
	}
	width, _, _ := term.GetSize(int(file.Fd()))
	return width
}

// unlessLeft drops the error of a person who quit, closed the input or
// pressed Ctrl-C, since all of these are clean ends.
func unlessLeft(err error) error {
	if errors.Is(err, session.ErrLeft) || errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
