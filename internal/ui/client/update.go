package client

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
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
func (u Update) Can(verb session.Verb) bool { return slices.Contains(u.Room.Can, verb) }

// Seat is the visitor's own, or the zero one for a spectator.
func (u Update) Seat() service.Seat {
	if index := slices.IndexFunc(u.Room.Seats, func(seat service.Seat) bool { return seat.Mine }); index >= 0 {
		return u.Room.Seats[index]
	}
	return service.Seat{}
}

// Finished reports whether the game, or the whole series, is over.
func (u Update) Finished() bool {
	return u.Room.Phase == session.Over && (u.Room.Series == nil || u.Room.Series.Over)
}

// OpponentAway reports whether the visitor plays a game or a series that waits for someone who is away.
func (u Update) OpponentAway() bool {
	away := func(seat service.Seat) bool { return seat.Away && !seat.Mine }
	return (u.Room.Phase == session.Playing || u.Can(session.End)) && u.Seat().Mine && slices.ContainsFunc(u.Room.Seats, away)
}

// Action is a verb for this moment of the game.
func (u Update) Action(verb session.Verb) session.Action {
	return session.Action{Verb: verb, Round: u.Room.Round, Ply: u.State.Ply()}
}

// updateOf checks what a server has sent, and tells how it differs from the update before, if any.
func updateOf(room service.Room, before *Update) (Update, error) {
	if !isSound(room) {
		return Update{}, words.Failure("join.unsound")
	}
	state, err := referee.New(room.Record)
	if err != nil {
		return Update{}, words.Failure("join.unsound")
	}
	// The record has the clock as the turn began, and the seat as it stands now.
	now := time.Now()
	if millis := room.Seats[state.Actor()-1].LeftMillis; millis != nil && !state.Over() {
		state.Record.Thinking += state.Left(state.Actor(), now).Milliseconds() - *millis
	}
	if state.Aborted = room.Phase == session.Over && !state.Over(); room.Running {
		state.Since = now
	}
	update := Update{Connected: true, Room: room, Event: referee.Event{State: state, From: state.Ply()}}
	switch {
	case room.Phase == session.Waiting:
	case before == nil || before.Room.Round != room.Round || before.Room.Phase == session.Waiting:
		update.Kind = referee.Began
	default:
		update.Event = referee.Change(before.State, state)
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
