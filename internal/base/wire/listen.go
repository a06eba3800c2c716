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

const (
	gracePeriod = 500 * time.Millisecond
	// backlog holds the longest command, a full board of a stone a line.
	backlog = 1024
)

// Commands are lines that are read ahead, so that one can interrupt a search.
type Commands struct {
	ctx, ending context.Context
	stop        context.CancelFunc
	queue       chan command
}

type command struct {
	ctx  context.Context
	line string
	err  error
}

// Listen starts to read the input. At its end, urgency is called with an empty line.
// The caller must go on to [Commands.Each].
func Listen(ctx context.Context, input io.Reader, urgency func(line string) Urgency) *Commands {
	commands := &Commands{queue: make(chan command, backlog)}
	commands.ctx, commands.stop = context.WithCancel(ctx)
	ending, end := context.WithCancel(context.Background())
	commands.ending = ending
	go commands.read(NewReader(input), urgency, end)
	return commands
}

func (c *Commands) read(reader *Reader, urgency func(string) Urgency, end func()) {
	work, interrupt := c.newWork()
	for more := true; more; {
		line, err := reader.Line()
		tooLong := errors.Is(err, ErrLongLine)
		more = err == nil || tooLong
		switch effect := urgency(line); {
		case effect == Interrupting:
			interrupt()
			work, interrupt = c.newWork()
		case effect == Final && !tooLong:
			end()
			more, err = false, io.EOF
		}
		select {
		case c.queue <- command{work, line, err}:
		case <-c.ctx.Done():
			return
		}
	}
}

func (c *Commands) newWork() (context.Context, context.CancelFunc) { return context.WithCancel(c.ctx) }

// Each hands over the commands in order, or [ErrLongLine] in the place of one,
// until the input ends or handle fails. [io.EOF] from handle is a clean end.
func (c *Commands) Each(handle func(ctx context.Context, line string, err error) error) error {
	defer c.stop()
	for {
		select {
		case <-c.ctx.Done():
			return c.ctx.Err()
		case next := <-c.queue:
			err := next.err
			if err == nil || errors.Is(err, ErrLongLine) {
				err = c.run(next, handle)
			}
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
		}
	}
}

func (c *Commands) run(next command, handle func(context.Context, string, error) error) error {
	ctx, cancel := context.WithCancel(next.ctx)
	defer cancel()
	defer context.AfterFunc(c.ending, func() { time.AfterFunc(gracePeriod, cancel) })()
	return handle(ctx, next.line, next.err)
}
