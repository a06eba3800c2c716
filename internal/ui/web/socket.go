package web

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/lobby"
	"github.com/parlor-games/parlor/internal/words"
)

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
	// The socket takes no messages: the first one closes it.
	c.relay(socket.CloseRead(c.ctx), socket, watcher)
	return nil
}

// relay sends each change of a room, until either side goes away.
func (c *call) relay(ctx context.Context, socket *websocket.Conn, watcher *lobby.Watcher) {
	pulse := time.NewTicker(lobby.Pulse)
	defer pulse.Stop()
	for {
		var frame lobby.Frame
		select {
		case <-ctx.Done():
			return
		case <-pulse.C:
		case room, open := <-watcher.Changes():
			if !open {
				return
			}
			frame.Room = new(c.viewOf(room))
		}
		if send(ctx, socket, frame) != nil {
			return
		}
	}
}

// send writes a frame. A pulse also asks for a pong, which is how a visitor
// whose network has silently gone ceases to be present.
func send(ctx context.Context, socket *websocket.Conn, frame lobby.Frame) error {
	content, err := json.Marshal(frame)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, lobby.Pulse/2)
	defer cancel()
	if err := socket.Write(ctx, websocket.MessageText, content); err != nil || frame.Room != nil {
		return err
	}
	return socket.Ping(ctx)
}
