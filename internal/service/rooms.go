package service

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/review"
)

// RoomList is a visitor's unfinished rooms, latest first.
type RoomList struct {
	Rooms []Room `json:"rooms"`
}

// Advice is a hint in a room.
type Advice struct {
	// Move is empty, and the cell -1, where the advice is a choice.
	Move game.Move `json:"move"`
	Cell int       `json:"cell"`
	Text string    `json:"text"`
}

func (c *call) roomID() string { return c.PathValue("id") }

func (c *call) show(room *Snapshot, err error) (Room, error) {
	if err != nil {
		return Room{}, err
	}
	return room.For(c.visitor, c.language), nil
}

func (c *call) createRoom(setup session.Setup) (Room, error) {
	return c.show(c.Rooms.Create(c.ctx, c.visitor, setup, c.language))
}

func (c *call) listRooms(Nothing) (RoomList, error) {
	rooms, err := c.Rooms.List(c.ctx, c.visitor)
	list := RoomList{make([]Room, len(rooms))}
	for index, room := range rooms {
		list.Rooms[index] = room.For(c.visitor, c.language)
	}
	return list, err
}

func (c *call) showRoom(Nothing) (Room, error) {
	return c.show(c.Rooms.Look(c.ctx, c.roomID(), c.visitor))
}

func (c *call) closeRoom(Nothing) (Nothing, error) {
	return Nothing{}, c.Rooms.Delete(c.ctx, c.roomID(), c.visitor)
}

func (c *call) watchRoom() error { return c.Watch(c.roomID()) }

func (c *call) act(action session.Action) (Nothing, error) {
	return Nothing{}, c.Rooms.Act(c.ctx, c.roomID(), c.visitor, action)
}

func (c *call) hint(Nothing) (answer Advice, err error) {
	turn, err := c.Rooms.Hinted(c.ctx, c.roomID(), c.visitor)
	if err != nil {
		return answer, err
	}
	err = c.search([]game.Position{turn.Position}, Short, nil, func(ctx context.Context, searcher engine.Engine) error {
		advice, err := review.Advise(ctx, searcher, turn)
		if err == nil {
			answer = Advice{Move: advice.Move, Cell: advice.Cell(turn.Position), Text: c.language.Tell(advice.Reason)}
		}
		return err
	})
	return answer, err
}
