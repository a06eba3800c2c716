package web

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/lobby"
	"github.com/parlor-games/parlor/internal/words"
)

const socketPatience = lobby.Pulse / 2

func (s *Server) watchRoom(c *call) error {
	if !strings.EqualFold(c.request.Header.Get("Upgrade"), "websocket") {
		return words.Refusal("api.invalid.socket")
	}
	leave, err := s.sockets.enter(c.visitor.ID)
	if err != nil {
		return err
	}
	defer leave()
	watcher, err := s.lobby.Watch(c.ctx, c.roomID(), c.visitor)
	if err != nil {
		return err
	}
	defer watcher.Close()
	// The origin has been checked already, and more strictly.
	socket, err := websocket.Accept(c.writer, c.request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		// Accept has answered for itself.
		return nil
	}
	defer func() { _ = socket.CloseNow() }()
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	// Reading answers pings and notices the end. The socket takes no messages,
	// so the first one ends it too, with no handshake that could be left waiting.
	go func() {
		defer cancel()
		_, _, _ = socket.Reader(ctx)
	}()
	c.relay(ctx, socket, watcher)
	return nil
}

// relay sends each change of a room, until either side goes away.
func (c *call) relay(ctx context.Context, socket *websocket.Conn, watcher *lobby.Watcher) {
	pulse := time.NewTicker(lobby.Pulse)
	defer pulse.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-pulse.C:
			err = sendPulse(ctx, socket)
		case room, open := <-watcher.Changes():
			if !open {
				return
			}
			err = c.sendRoom(ctx, socket, room)
		}
	}
}

// sendRoom writes a [lobby.Frame] around JSON that need not be encoded again.
func (c *call) sendRoom(ctx context.Context, socket *websocket.Conn, room *lobby.Snapshot) error {
	shown, err := room.JSON(c.visitor, c.language)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, socketPatience)
	defer cancel()
	return socket.Write(ctx, websocket.MessageText, slices.Concat([]byte(`{"room":`), shown, []byte(`}`)))
}

// sendPulse also asks for a pong, which is how a visitor whose network has silently gone ceases to be present.
func sendPulse(ctx context.Context, socket *websocket.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, socketPatience)
	defer cancel()
	if err := socket.Write(ctx, websocket.MessageText, []byte(`{}`)); err != nil {
		return err
	}
	return socket.Ping(ctx)
}
