package wire

import (
	"context"
	"errors"
	"io"
	"time"
)

// Urgency is what a command does to the work that was ordered before it.
type Urgency int

const (
	// Ordinary commands wait for their turn.
	Ordinary Urgency = iota
	// Interrupting commands end earlier work at once.
	Interrupting
	// Final commands end the input. Each piece of earlier work gets a grace
	// period: a GUI sees a prompt exit, and a piped script still gets good moves.
	Final
)

// InTurn is the urgency of a protocol in which no command ends earlier work.
func InTurn(string) Urgency { return Ordinary }

const (
	gracePeriod = 500 * time.Millisecond
	// backlog holds the longest command, a full board of a stone a line.
	backlog = 1024
)

type command struct {
	ctx  context.Context
	line string
	err  error
}

// Listen hands over the lines of the input in order, or [ErrLongLine] in the place of one, until
// the input ends or handle fails. [io.EOF] from handle is a clean end. Lines are read ahead, so that
// one can interrupt a search. At the end of the input, urgency is called with an empty line.
func Listen(ctx context.Context, input io.Reader, urgency func(line string) Urgency, handle func(ctx context.Context, line string, err error) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	ending, end := context.WithCancel(context.Background())
	queue := make(chan command, backlog)
	go readAhead(ctx, NewReader(input), urgency, queue, end)
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case next := <-queue:
			err := next.err
			if err == nil || errors.Is(err, ErrLongLine) {
				err = next.run(ending, handle)
			}
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
		}
	}
}

func readAhead(ctx context.Context, reader *Reader, urgency func(string) Urgency, queue chan<- command, end func()) {
	newWork := func() (context.Context, context.CancelFunc) { return context.WithCancel(ctx) }
	work, interrupt := newWork()
	for more := true; more; {
		line, err := reader.Line()
		tooLong := errors.Is(err, ErrLongLine)
		more = err == nil || tooLong
		switch effect := urgency(line); {
		case effect == Interrupting:
			interrupt()
			work, interrupt = newWork()
		case effect == Final && !tooLong:
			end()
			more, err = false, io.EOF
		}
		select {
		case queue <- command{work, line, err}:
		case <-ctx.Done():
			return
		}
	}
}

// run gives the command a grace period once the input is ending.
func (c command) run(ending context.Context, handle func(context.Context, string, error) error) error {
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	defer context.AfterFunc(ending, func() { time.AfterFunc(gracePeriod, cancel) })()
	return handle(ctx, c.line, c.err)
}
