package client

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// maxSilence is how long a living connection can be silent, given its pulse.
func maxSilence(latest Update) time.Duration {
	if latest.Connected && latest.State.Timed() && latest.Room.Phase == session.Playing {
		return service.ClockPulse + 2*time.Second
	}
	return 2*service.Pulse + service.Pulse/4
}

// Watch tells of the room as it stands, of each change, and of each lost
// connection, until the context ends or the server refuses for good. It reconnects by itself.
func (c *Client) Watch(ctx context.Context, tell func(Update)) error {
	for wait := (backoff{}); ; {
		err := c.listen(ctx, func(update Update) {
			wait = backoff{}
			tell(update)
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !isPassing(err) {
			return err
		}
		if lost := c.Latest(); lost.Connected {
			// Nothing more is known of the clock.
			lost.State = lost.State.Stopped(time.Now())
			lost.Connected, lost.Event, lost.Room.Story = false, referee.Event{State: lost.State, From: lost.State.Ply()}, nil
			c.latest.Store(&lost)
			tell(lost)
		}
		if err := wait.sleep(ctx); err != nil {
			return err
		}
	}
}

// Latest is the last update that [Client.Watch] has told of, or the zero one.
func (c *Client) Latest() Update {
	if latest := c.latest.Load(); latest != nil {
		return *latest
	}
	return Update{}
}

// listen follows the room through one connection.
func (c *Client) listen(ctx context.Context, tell func(Update)) error {
	socket, err := c.dial(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(maxAnswerBytes)
	for {
		var frame service.Frame
		hearing, cancel := context.WithTimeout(ctx, maxSilence(c.Latest()))
		err := wsjson.Read(hearing, socket, &frame)
		cancel()
		if err != nil {
			return c.unreachable(err)
		}
		if frame.Room == nil {
			continue
		}
		update, err := updateOf(*frame.Room, c.latest.Load())
		if err != nil {
			return err
		}
		c.latest.Store(&update)
		tell(update)
	}
}

func (c *Client) dial(ctx context.Context) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	socket, response, err := websocket.Dial(ctx, c.url(c.roomPath()+"/socket"), &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.header()}) //nolint:bodyclose // Dial closes it
	switch {
	case err == nil:
		return socket, nil
	case response != nil && response.StatusCode >= http.StatusMultipleChoices:
		return nil, c.refusalOf(response)
	}
	return nil, c.unreachable(err)
}
