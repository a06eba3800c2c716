package outside

import (
	"context"
	"errors"
	"time"

	"github.com/parlor-games/parlor/internal/engine"
	"github.com/parlor-games/parlor/internal/protocol"
	"github.com/parlor-games/parlor/internal/swap2"
)

// knowledge is what a program has shown of Swap2.
type knowledge int

const (
	unasked knowledge = iota
	knows
	ignorant
)

// Decide asks a program that knows Swap2. For any other, and in the middle of
// a set of stones, which no protocol can express, the stand-in decides.
func (p *Player) Decide(ctx context.Context, turn swap2.Turn) (swap2.Decision, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	began := time.Now()
	if turn.Stage.IsChoice() || len(turn.Moves) == 0 {
		if decision, err := p.askToDecide(ctx, turn); p.swap2 != ignorant {
			return decision, err
		}
	}
	standIn := p.config.StandIn
	standIn.Limits.Time, turn.Left = p.config.Limits.Time, leftAfter(turn.Left, began)
	return standIn.Decide(ctx, turn)
}

func (p *Player) askToDecide(ctx context.Context, turn swap2.Turn) (decision swap2.Decision, err error) {
	if p.swap2 == ignorant {
		return decision, nil
	}
	began := time.Now()
	if err := p.ready(ctx); err != nil {
		return decision, err
	}
	opener, expressible := p.driver.(protocol.Opener)
	if !expressible {
		p.swap2 = ignorant
		return decision, nil
	}
	turn.Left = leftAfter(turn.Left, began)
	err = p.inTime(ctx, turn.Turn, func(limits engine.Limits) (err error) {
		decision, err = opener.Decide(turn, limits)
		return err
	})
	for position, rest := turn.Position, decision.Stones; err == nil && len(rest) > 0; rest = rest[1:] {
		position, err = position.Play(rest[0])
	}
	if err == nil {
		p.swap2 = knows
		return decision, nil
	}
	// Stopping it also drops whatever else it has to say about lines that it did not understand.
	err = p.fail(err, turn.Position)
	if fault, ok := errors.AsType[*Fault](err); ok && p.swap2 == unasked && (fault.Kind == Refused || fault.Kind == Stalled || fault.Kind == Crashed) {
		p.swap2 = ignorant
	}
	return decision, err
}
