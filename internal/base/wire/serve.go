package wire

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/player"
)

// Bot is the answering end of jsonl.
type Bot struct {
	Name string
	// Move is given the request too, for the limits that a turn does not hold.
	Move func(ctx context.Context, turn player.Turn, request Request) (game.Move, error)
	// End, if not nil, hears how each game ended. The turn holds its last position.
	End func(last player.Turn, request Request)
}

// Serve answers requests until the input or the context ends. A bad request
// gets an error for its answer, and serving goes on.
func (b Bot) Serve(ctx context.Context, input io.Reader, output io.Writer) error {
	encoder := json.NewEncoder(output)
	return Listen(ctx, input, InTurn, func(ctx context.Context, line string, err error) error {
		var request Request
		if err == nil {
			err = json.Unmarshal([]byte(line), &request)
		}
		switch {
		case err != nil:
			return encoder.Encode(Reply{Error: err.Error()})
		case request.Type == HelloType:
			return encoder.Encode(Reply{Name: b.Name, WantsEnd: b.End != nil})
		case request.Type == EndType && b.End != nil:
			return encoder.Encode(replyOf("", b.end(request)))
		case request.Type == TurnType:
			return encoder.Encode(replyOf(b.move(ctx, request)))
		}
		return nil
	})
}

func (b Bot) move(ctx context.Context, request Request) (game.Move, error) {
	turn, err := request.Turn()
	switch {
	case err != nil:
		return "", err
	case turn.Position.Outcome().Over:
		return "", player.ErrNoMove
	case notation.MustPass(turn.Position):
		return game.Pass, nil
	}
	return b.Move(ctx, turn, request)
}

func (b Bot) end(request Request) error {
	last, err := request.Turn()
	if err == nil {
		b.End(last, request)
	}
	return err
}

func replyOf(move game.Move, err error) Reply {
	switch {
	case errors.Is(err, player.ErrResign):
		return Reply{Resign: true}
	case err != nil:
		return Reply{Error: err.Error()}
	}
	return Reply{Move: string(move)}
}
