package env

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/player"
)

// episode is one game of a batch.
type episode struct {
	start, position game.Position
	// moves are kept only for an opponent.
	moves []game.Move
	// mask is the game's row of the frame, with a byte for each of all the moves.
	mask     []byte
	all      []game.Move
	over     bool
	opponent player.Player
	learner  game.Seat
	// loser is the seat that resigned or chose an illegal action.
	loser game.Seat
}

// viewer is the seat from which the learner sees the board.
func (e *episode) viewer() game.Seat {
	if e.opponent != nil {
		return e.learner
	}
	return e.position.Turn()
}

// play makes the learner's move. An illegal one loses, as it does for a bot.
func (e *episode) play(ctx context.Context, move game.Move) error {
	if e.make(move) != nil {
		e.forfeit()
		return nil
	}
	return e.advance(ctx)
}

func (e *episode) make(move game.Move) error {
	next, err := e.position.Play(move)
	if err != nil {
		return err
	}
	if e.position = next; e.opponent != nil {
		e.moves = append(e.moves, move)
	}
	return nil
}

func (e *episode) forfeit() { e.loser, e.over = e.position.Turn(), true }

// advance plays forced passes and the opponent's moves, until the learner has a choice or the game is over.
func (e *episode) advance(ctx context.Context) error {
	for !e.over {
		move, hasChoice, err := game.Pass, e.markLegal(), error(nil)
		switch {
		case !hasChoice && e.position.Outcome().Over:
			e.over = true
			return nil
		case hasChoice && e.position.Turn() == e.viewer():
			return nil
		case hasChoice:
			move, err = e.opponent.Move(ctx, player.Turn{Position: e.position, Start: e.start, Moves: e.moves})
		}
		if err == nil {
			err = e.make(move)
		}
		if errors.Is(err, player.ErrResign) {
			e.forfeit()
		} else if err != nil {
			// A forfeit would reward the learner for a broken opponent, unnoticed.
			return words.Failure("env.opponent", "Reason", err)
		}
	}
	return nil
}

// marker is a position that marks its legal moves itself, which is faster than listing them.
type marker interface{ MarkLegal(marks []byte) }

// markLegal fills the mask, and reports whether there is a move other than a pass.
func (e *episode) markLegal() bool {
	clear(e.mask)
	if position, ok := e.position.(marker); ok {
		position.MarkLegal(e.mask)
	} else {
		legal := e.position.Legal()
		for action, move := range e.all {
			e.mask[action] = bit(slices.Contains(legal, move))
		}
	}
	return bytes.IndexByte(e.mask, 1) >= 0
}

// reward is 1 for a win, -1 for a loss, and otherwise 0.
func (e *episode) reward(seat game.Seat) int8 {
	switch {
	case !e.over:
		return 0
	case e.loser == seat:
		return -1
	case e.loser != game.NoSeat:
		return 1
	}
	switch e.position.Outcome().Winner {
	case game.NoSeat:
		return 0
	case seat:
		return 1
	}
	return -1
}
