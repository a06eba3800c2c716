package cli

import (
	"context"
	"errors"
	"io"

	"github.com/parlor-games/parlor/internal/core/words"
)

// standardInput is for reading a file from. Ctrl-C ends a wait for it.
func (a *app) standardInput() io.Reader {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(a.ctx, func() { writer.CloseWithError(a.ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(writer, a.In)
		writer.CloseWithError(err)
	}()
	return reader
}

// outputError is a write to standard output that failed.
type outputError struct{ cause error }

func (e outputError) Error() string { return e.cause.Error() }

// watchedOutput ends the run as Ctrl-C would when a write fails, so that no
// work goes on unseen and a game in progress is still recorded.
type watchedOutput struct {
	out io.Writer
	end context.CancelCauseFunc
}

func (w watchedOutput) Write(text []byte) (int, error) {
	written, err := w.out.Write(text)
	if err != nil {
		w.end(outputError{err})
	}
	return written, err
}

// watchOutput wraps standard output in a watchedOutput. A terminal is not wrapped, since isTerminal needs the file itself.
func (a *app) watchOutput() (stop func()) {
	ctx, end := context.WithCancelCause(a.ctx)
	if a.ctx = ctx; terminalWidth(a.Out) < 0 {
		a.Out = watchedOutput{a.Out, end}
	}
	return func() { end(nil) }
}

// reportLostOutput tells whether results were lost, and says why unless their
// reader closed the pipe, as head does.
func (a *app) reportLostOutput() bool {
	failed, lost := errors.AsType[outputError](context.Cause(a.ctx))
	if lost && !errors.Is(failed.cause, errClosedPipe) {
		a.warn(words.Failure("cli.lost-output", "Reason", failed.cause))
	}
	return lost
}
