package client

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
)

// Update is the room as it was last heard of.
type Update struct {
	// Connected is false from the loss of the connection until it is back.
	Connected bool
	Room      service.Room
	// Event always holds the game's state. It has a kind only if the game has
	// changed since the update before: [referee.Began] for each new game.
	referee.Event
}

// Can reports whether the visitor may do this now.
func (u Update) Can(verb service.Verb) bool { return slices.Contains(u.Room.Can, verb) }

// Seat is the visitor's own, or the zero one for a spectator.
func (u Update) Seat() service.Seat {
	if index := slices.IndexFunc(u.Room.Seats, func(seat service.Seat) bool { return seat.Mine }); index >= 0 {
		return u.Room.Seats[index]
	}
	return service.Seat{}
}

// Finished reports whether the game, or the whole series, is over.
func (u Update) Finished() bool {
	return u.Room.Phase == service.Over && (u.Room.Series == nil || u.Room.Series.Over)
}

// Action is a verb for this moment of the game.
func (u Update) Action(verb service.Verb) service.Action {
	return service.Action{Verb: verb, Round: u.Room.Round, Ply: u.State.Ply()}
}

// updateOf checks what a server has sent, and tells how it differs from the update before, if any.
func updateOf(room service.Room, before *Update) (Update, error) {
	if !isSound(room) {
		return Update{}, words.Failure("join.unsound")
	}
	var left time.Duration
	if millis := room.Seats[room.Record.Actor(room.Board.Turn)-1].LeftMillis; millis != nil {
		left = time.Duration(*millis) * time.Millisecond
	}
	state, err := referee.Mirror(room.Record, left, room.Running)
	if err != nil {
		return Update{}, words.Failure("join.unsound")
	}
	update := Update{Connected: true, Room: room, Event: referee.Event{State: state, From: state.Ply()}}
	switch {
	case room.Phase == service.Waiting:
	case before == nil || before.Room.Round != room.Round || before.Room.Phase == service.Waiting:
		update.Kind = referee.Began
	default:
		update.Event = change(before.State, state)
	}
	return update, nil
}

// isSound reports whether every seat that a room names exists.
func isSound(room service.Room) bool {
	seats := game.Seat(len(room.Record.Players))
	for index, seat := range room.Seats {
		if seat.Seat != game.Seat(index+1) {
			return false
		}
	}
	named := []game.Seat{room.Record.Winner, room.Record.Loser, room.Board.Turn - 1, room.Board.Turn}
	if room.Record.Opening().Rule != nil && seats != 2 {
		return false
	}
	return len(room.Seats) == int(seats) && slices.Min(named) >= 0 && slices.Max(named) <= seats
}

// change is what leads from one state of a game to another, however much was missed between them.
func change(before, after referee.State) referee.Event {
	event := referee.Event{State: after, Chosen: len(after.Record.Opening().Choices) - len(before.Record.Opening().Choices)}
	for event.From < min(before.Ply(), after.Ply()) && before.Record.Moves[event.From] == after.Record.Moves[event.From] {
		event.From++
	}
	switch {
	case event.From < after.Ply() || event.Chosen > 0:
		event.Kind = referee.Moved
	case event.From < before.Ply() || event.Chosen < 0:
		event.Kind, event.From = referee.Undone, before.Ply()
	case after.Over() && !before.Over():
		event.Kind = referee.Conceded
	}
	return event
}
