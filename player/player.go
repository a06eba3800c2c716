// Package player defines who moves: the one [Player] interface that people,
// engines, files and outside programs all share, and three simple players
// that work for every game.
package player

import (
	"context"
	"errors"
	"time"

	"github.com/parlor-games/parlor/game"
)

// Player chooses moves. It is asked once per turn, and never for a forced
// pass. It should return promptly when the context ends. A player that holds
// resources also implements [io.Closer].
type Player interface {
	Move(ctx context.Context, turn Turn) (game.Move, error)
}

// Turn is what a player is told when it is to move.
type Turn struct {
	Position game.Position
	// Start and Moves, passes included, lead to Position. They are empty
	// where the history is unknown.
	Start game.Position
	Moves []game.Move
	// Left is the time on the player's clock, or 0 if there is no clock.
	Left time.Duration
	// Increment is added to the clock after each move.
	Increment time.Duration
}

// ErrResign is returned by a player that gives up.
var ErrResign = errors.New("player resigns")

// ErrNoMove is returned by a player that is asked to move in a finished game.
var ErrNoMove = errors.New("there is no legal move")

// Func makes a [Player] of a function.
type Func func(ctx context.Context, turn Turn) (game.Move, error)

// Move calls f.
func (f Func) Move(ctx context.Context, turn Turn) (game.Move, error) { return f(ctx, turn) }
