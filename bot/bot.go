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
	return wire.Bot{Name: name, Move: move}.Serve(ctx, input, output)
}
