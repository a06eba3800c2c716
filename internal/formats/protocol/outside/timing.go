package outside

import (
	"cmp"
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/player"
)

// leftAfter is what remains now of a clock that showed so much then.
func leftAfter(left time.Duration, then time.Time) time.Duration {
	if left == 0 {
		return 0
	}
	return max(left-time.Since(then), 1)
}

// inTime puts a question to the program, and holds it to the turn's time.
func (p *Player) inTime(ctx context.Context, turn player.Turn, ask func(engine.Limits) error) error {
	limits := p.config.Limits
	limits.Left, limits.Increment = turn.Left, turn.Increment
	allowed, wait := p.allowance(turn), cmp.Or(p.config.Timeout, untimedWait)
	if allowed > 0 {
		wait = allowed + p.config.Margin + afterwait
	}
	began := time.Now()
	err := p.process.within(ctx, wait, func() error { return ask(limits) })
	took := time.Since(began)
	flagged := ctx.Err() != nil && turn.Left > 0 && took+clockLead >= turn.Left
	switch {
	case err != nil && flagged:
		return newFault(Overran, "bots.fault.out-of-time", "Time", clock.Rounded(turn.Left))
	case err == nil && allowed > 0 && took > allowed+p.config.Margin:
		return newFault(Overran, "bots.fault.late", "Took", clock.Rounded(took), "Time", clock.Rounded(allowed))
	}
	return err
}

// allowance is the time that this move may take, or 0 if none was named.
func (p *Player) allowance(turn player.Turn) time.Duration {
	told := p.config.Limits
	if told.Time > 0 {
		told.Time = max(told.Time, p.config.Protocol.Grain)
	}
	return told.Within(engine.Limits{Time: turn.Left}).Time
}
