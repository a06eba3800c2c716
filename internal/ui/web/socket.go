package web

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

const socketTimeout = service.Pulse / 2

// socket follows a room for one visitor. There are thousands, mostly idle, so
// each keeps one shallow goroutine and nothing of its request.
type socket struct {
	*websocket.Conn
	cork   *cork
	pulses *time.Timer
	// silence rings a [service.ClockPulse] after the last frame, while the game is timed.
	silence *time.Timer
	timed   func() bool
}

func (c *call) Watch(room string) error {
	s := c.server
	if !strings.EqualFold(c.request.Header.Get("Upgrade"), "websocket") {
		return words.Refusal("api.invalid.socket")
	}
	leave, err := s.sockets.enter(c.caller.ID)
	if err != nil {
		return err
	}
	watcher, err := s.lobby.Watch(room, c.caller.Visitor, c.language)
	if err != nil {
		leave()
		return err
	}
	writer := corkedWriter{c.writer, &cork{}}
	// The origin has been checked already, and more strictly.
	connection, err := websocket.Accept(writer, c.request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		// Accept has answered for itself.
		watcher.Close()
		leave()
		return nil
	}
	serving, found := c.ctx.Value(servingKey{}).(context.Context)
	if !found {
		serving = s.closing
	}
	opened := &socket{Conn: connection, cork: writer.cork, timed: watcher.Timed}
	opened.silence = time.AfterFunc(service.ClockPulse, opened.breakSilence)
	release := s.club.Hold(c.caller, opened.hangUp)
	s.watching.Go(func() {
		defer release()
		defer leave()
		defer watcher.Close()
		defer context.AfterFunc(s.closing, opened.hangUp)()
		watcher.Relay(opened.sendRoom)
		opened.live(serving)
	})
	return nil
}

// live returns once either side has gone away.
func (s *socket) live(ctx context.Context) {
	defer s.hangUp()
	s.pulses = time.AfterFunc(service.Pulse, s.pulse)
	defer s.pulses.Stop()
	// Jitter keeps a crowd that came together from pulsing together.
	s.pulses.Reset(rand.N(service.Pulse))
	// Reading answers pings and notices the end. The socket takes no messages,
	// so the first one ends it too, with no handshake that could be left waiting.
	_, _, _ = s.Reader(ctx)
}

func (s *socket) hangUp() { _ = s.CloseNow() }

func (s *socket) sendRoom(frame []byte) {
	if frame == nil || s.cork.gather(func() error { return s.Write(context.Background(), websocket.MessageText, frame) }) != nil {
		s.hangUp()
	} else if s.timed() {
		s.silence.Reset(service.ClockPulse)
	}
}

// breakSilence lets a viewer tell a quiet game from a dead connection. It asks for no answer, so it costs one small write.
func (s *socket) breakSilence() {
	if s.timed() {
		s.sendRoom([]byte(`{}`))
	}
}

// pulse also asks for a pong, which is how a visitor whose network has silently gone ceases to be present.
func (s *socket) pulse() {
	ctx, cancel := context.WithTimeout(context.Background(), socketTimeout)
	defer cancel()
	began := time.Now()
	if s.Write(ctx, websocket.MessageText, []byte(`{}`)) != nil || s.Ping(ctx) != nil {
		s.hangUp()
		return
	}
	s.pulses.Reset(service.Pulse - time.Since(began))
}
