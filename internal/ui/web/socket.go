package web

import (
	"bufio"
	"bytes"
	"context"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/lobby"
	"github.com/parlor-games/parlor/internal/words"
)

const (
	socketPatience = lobby.Pulse / 2
	// socketBuffer holds any control frame. A room is larger than net/http's buffers too, so theirs would save no write.
	socketBuffer = 256
)

// socket follows a room for one visitor. There are thousands, mostly idle, so
// each keeps one shallow goroutine and nothing of its request.
type socket struct {
	*websocket.Conn
	visitor  lobby.Visitor
	language *words.Language
}

func (s *Server) watchRoom(c *call) error {
	if !strings.EqualFold(c.request.Header.Get("Upgrade"), "websocket") {
		return words.Refusal("api.invalid.socket")
	}
	leave, err := s.sockets.enter(c.visitor.ID)
	if err != nil {
		return err
	}
	watcher, err := s.lobby.Watch(c.ctx, c.roomID(), c.visitor)
	if err != nil {
		leave()
		return err
	}
	// The origin has been checked already, and more strictly.
	connection, err := websocket.Accept(thriftyWriter{c.writer}, c.request, &websocket.AcceptOptions{InsecureSkipVerify: true})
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
	opened := socket{connection, c.visitor, c.language}
	s.watching.Go(func() {
		defer leave()
		defer watcher.Close()
		defer context.AfterFunc(s.closing, opened.hangUp)()
		watcher.Relay(opened.sendRoom)
		opened.live(serving)
	})
	return nil
}

// live returns once either side has gone away.
func (s socket) live(ctx context.Context) {
	defer s.hangUp()
	time.AfterFunc(lobby.Pulse, s.pulse)
	// Reading answers pings and notices the end. The socket takes no messages,
	// so the first one ends it too, with no handshake that could be left waiting.
	_, _, _ = s.Reader(ctx)
}

func (s socket) hangUp() { _ = s.CloseNow() }

var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// sendRoom writes a [lobby.Frame] around JSON that need not be encoded again.
func (s socket) sendRoom(room *lobby.Snapshot) {
	frame := frames.Get().(*bytes.Buffer)
	defer frames.Put(frame)
	frame.Reset()
	frame.WriteString(`{"room":`)
	if room == nil || room.WriteJSON(frame, s.visitor, s.language) != nil {
		s.hangUp()
		return
	}
	frame.WriteByte('}')
	ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
	defer cancel()
	if s.Write(ctx, websocket.MessageText, frame.Bytes()) != nil {
		s.hangUp()
	}
}

// pulse also asks for a pong, which is how a visitor whose network has silently gone ceases to be present.
func (s socket) pulse() {
	ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
	defer cancel()
	began := time.Now()
	if s.Write(ctx, websocket.MessageText, []byte(`{}`)) != nil || s.Ping(ctx) != nil {
		s.hangUp()
		return
	}
	time.AfterFunc(lobby.Pulse-time.Since(began), s.pulse)
}

// thriftyWriter hands its connection over with small buffers.
type thriftyWriter struct{ http.ResponseWriter }

func (w thriftyWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	connection, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return connection, buffers, err
	}
	return connection, bufio.NewReadWriter(bufio.NewReaderSize(connection, socketBuffer), bufio.NewWriterSize(connection, socketBuffer)), nil
}
