// Package bot turns a [player.Player] into a program that Parlor can seat:
//
//	parlor play othello human "engine:cmd=./mybot"
//
// It speaks the jsonl protocol, which serves every game. Standard output
// belongs to the protocol, so a bot logs to standard error.
package bot

import (
	"context"
	"io"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/player"
)

// Ending is how a game ended.
type Ending struct {
	// Seat is the one that the bot played in.
	Seat game.Seat
	// Result is "win", "draw" or "loss". Reason is that of the game's record, such as "rules" or "time".
	Result, Reason string
	// Moves lead from Start to Position, which is the last.
	Start, Position game.Position
	Moves           []game.Move
}

// Ender is a player that is told how its games end. End is called off the clock.
type Ender interface {
	End(ending Ending)
}

// Serve answers the requests on input with the player's moves, until the input
// or the context ends. A program passes [os.Stdin] and [os.Stdout].
//
// Where a move has a time limit, the player's context ends with it, and the
// player should then return the best move that it has. An error from the
// player forfeits that game, and [player.ErrResign] resigns it.
func Serve(ctx context.Context, name string, mover player.Player, input io.Reader, output io.Writer) error {
	move := func(ctx context.Context, turn player.Turn, request wire.Request) (game.Move, error) {
		if limit := request.Time.Duration(); limit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, limit)
			defer cancel()
		}
		return mover.Move(ctx, turn)
	}
	served := wire.Bot{Name: name, Move: move}
	if ender, listens := mover.(Ender); listens {
		served.End = func(last player.Turn, request wire.Request) {
			ender.End(Ending{request.Seat, request.Result, request.Reason, last.Start, last.Position, last.Moves})
		}
	}
	return served.Serve(ctx, input, output)
}
