package service

import (
	"context"
	"encoding/json"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/study/review"
)

// EncodedRoom is a [Room] in JSON. Many viewers share most of that, so [Rooms] encodes it.
type EncodedRoom struct{ json.RawMessage }

// JSONSchemaAlias has the API's description show a room.
func (EncodedRoom) JSONSchemaAlias() any { return Room{} }

// RoomList is a visitor's unfinished rooms, latest first.
type RoomList struct {
	Rooms []EncodedRoom `json:"rooms"`
}

// Advice is a hint in a room.
type Advice struct {
	// Move is empty, and the cell -1, where the advice is a choice.
	Move game.Move `json:"move"`
	Cell int       `json:"cell"`
	Text string    `json:"text"`
}

func (c *call) roomID() string { return c.PathValue("id") }

func (c *call) encode(room Snapshot, err error) (shown EncodedRoom, _ error) {
	if err == nil {
		shown.RawMessage, err = room.JSON(c.visitor, c.language)
	}
	return shown, err
}

func (c *call) createRoom(setup Setup) (EncodedRoom, error) {
	return c.encode(c.Rooms.Create(c.ctx, c.visitor, setup, c.language))
}

func (c *call) listRooms(Nothing) (RoomList, error) {
	rooms, err := c.Rooms.List(c.ctx, c.visitor)
	list := RoomList{make([]EncodedRoom, len(rooms))}
	for index, room := range rooms {
		list.Rooms[index], err = c.encode(room, err)
	}
	return list, err
}

func (c *call) showRoom(Nothing) (EncodedRoom, error) {
	return c.encode(c.Rooms.Look(c.ctx, c.roomID(), c.visitor))
}

func (c *call) closeRoom(Nothing) (Nothing, error) {
	return Nothing{}, c.Rooms.Delete(c.ctx, c.roomID(), c.visitor)
}

func (c *call) watchRoom() error { return c.Watch(c.roomID()) }

func (c *call) act(action Action) (Nothing, error) {
	return Nothing{}, c.Rooms.Act(c.ctx, c.roomID(), c.visitor, action)
}

func (c *call) hint(Nothing) (answer Advice, err error) {
	turn, err := c.Rooms.Hinted(c.ctx, c.roomID(), c.visitor)
	if err != nil {
		return answer, err
	}
	err = c.search([]game.Position{turn.Position}, func(ctx context.Context, searcher engine.Engine) error {
		advice, err := review.Advise(ctx, searcher, turn)
		if err == nil {
			answer = Advice{Move: advice.Move, Cell: advice.Cell(turn.Position), Text: c.language.Tell(advice.Reason)}
		}
		return err
	})
	return answer, err
}
