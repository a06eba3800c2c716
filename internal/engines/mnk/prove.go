package mnk

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/proof"
	"github.com/parlor-games/parlor/player"
)

// ForcedWin implements [engine.Prover].
func (e *Engine) ForcedWin(ctx context.Context, position game.Position, moves int) (engine.Proof, error) {
	return e.prove(ctx, position, engine.Win, proof.AnyMoves, moves)
}

// ForcedLoss implements [engine.Prover].
func (e *Engine) ForcedLoss(ctx context.Context, position game.Position, moves int) (engine.Proof, error) {
	return e.prove(ctx, position, engine.Loss, proof.AnyMoves, moves)
}

// WinByFours implements [engine.FoursProver]. A five at once is such a win.
func (e *Engine) WinByFours(ctx context.Context, position game.Position) (engine.Proof, error) {
	return e.prove(ctx, position, engine.Win, proof.Fours, proof.Unlimited)
}

// LossByFours implements [engine.FoursProver].
func (e *Engine) LossByFours(ctx context.Context, position game.Position) (engine.Proof, error) {
	return e.prove(ctx, position, engine.Loss, proof.Fours, proof.Unlimited)
}

func (e *Engine) prove(ctx context.Context, position game.Position, result engine.Result, method proof.Method, moves int) (engine.Proof, error) {
	if position.Outcome().Over {
		return engine.Proof{}, player.ErrNoMove
	}
	if err := deadline.Err(ctx); err != nil {
		return engine.Proof{}, err
	}
	e.set(position)
	e.table.Age()
	e.prover.Begin(func(int64) bool { return deadline.Err(ctx) != nil })
	var plies int
	if result == engine.Win {
		_, plies = e.prover.Win(method, moves)
	} else {
		plies = e.prover.Loss(method, moves)
	}
	answer := engine.Proof{Found: plies > 0}
	if answer.Found {
		answer.Line = board.Moves(e.prover.Line(method, plies))
	}
	if e.prover.Stopped() {
		return engine.Proof{}, deadline.Err(ctx)
	}
	answer.Nodes = e.prover.Nodes()
	return answer, nil
}
