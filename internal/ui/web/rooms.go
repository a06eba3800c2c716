package web

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/study/review"
)

func (c *call) roomID() string { return c.request.PathValue("id") }

func (c *call) replyRoom(status int, room *lobby.Snapshot) error {
	shown, err := room.JSON(c.visitor, c.language)
	if err != nil {
		return err
	}
	return c.replyAs(status, shown)
}

func (s *Server) createRoom(c *call) error {
	var setup service.Setup
	if err := c.decode(&setup); err != nil {
		return err
	}
	room, err := s.lobby.Create(c.ctx, c.visitor, setup, c.language)
	if err != nil {
		return err
	}
	return c.replyRoom(http.StatusCreated, room)
}

func (s *Server) listRooms(c *call) error {
	rooms, err := s.lobby.List(c.ctx, c.visitor)
	if err != nil {
		return err
	}
	views := make([]json.RawMessage, len(rooms))
	for index, room := range rooms {
		if views[index], err = room.JSON(c.visitor, c.language); err != nil {
			return err
		}
	}
	return c.reply(map[string]any{"rooms": views})
}

func (s *Server) showRoom(c *call) error {
	room, err := s.lobby.Look(c.ctx, c.roomID(), c.visitor)
	if err != nil {
		return err
	}
	return c.replyRoom(http.StatusOK, room)
}

func (s *Server) closeRoom(c *call) error {
	if err := s.lobby.Delete(c.ctx, c.roomID(), c.visitor); err != nil {
		return err
	}
	return c.done()
}

// act leaves its deep calls to a worker, or each player's idle connection would keep a large stack.
func (s *Server) act(c *call) error {
	return aside(s.workers.Go, func() error { return s.carryOut(c) })
}

func (s *Server) carryOut(c *call) error {
	var action service.Action
	if err := c.decode(&action); err != nil {
		return err
	}
	began := time.Now()
	if err := s.lobby.Act(c.ctx, c.roomID(), c.visitor, action); err != nil {
		return err
	}
	s.traffic.countAction(time.Since(began))
	return c.done()
}

type hintAnswer struct {
	Move game.Move `json:"move"`
	Cell int       `json:"cell"`
	Text string    `json:"text"`
}

func (s *Server) hint(c *call) error {
	turn, err := s.lobby.Hinted(c.ctx, c.roomID(), c.visitor)
	if err != nil {
		return err
	}
	return s.search(c, []game.Position{turn.Position}, func(ctx context.Context, searcher engine.Engine) error {
		advice, err := review.Advise(ctx, searcher, turn)
		if err != nil {
			return err
		}
		return c.reply(hintAnswer{Move: advice.Move, Cell: advice.Cell(turn.Position), Text: c.language.Tell(advice.Reason)})
	})
}
