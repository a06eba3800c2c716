package outside

import (
	"cmp"
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/player"
)

// A trial question allows so much thought, and counts as ignored after trialWait.
const trialTime, trialWait = 100 * time.Millisecond, 3 * time.Second

// openingSupport tells whether a program has answered a trial question of Swap2.
type openingSupport int

const (
	untried openingSupport = iota
	supported
	unsupported
)

// ReadyFor is [Player.Ready] for a game that stands at a stage of Swap2. Many
// programs meet that question with silence, which is better found out before a clock runs.
func (p *Player) ReadyFor(ctx context.Context, stage opening.Stage) error {
	if swap2.Has(stage) {
		p.mutex.Lock()
		err := p.trySwap2(ctx)
		p.mutex.Unlock()
		if err != nil {
			return err
		}
	}
	return p.Ready(ctx)
}

// UseStandIn replaces [Config.StandIn], whose generator and tables would carry over from earlier games.
func (p *Player) UseStandIn(standIn engine.Player) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.config.StandIn = standIn
}

// trySwap2 finds out, once, whether the program can make a choice.
func (p *Player) trySwap2(ctx context.Context) error {
	if p.opening != untried {
		return nil
	}
	if err := p.ready(ctx); err != nil {
		return err
	}
	opener, expressible := p.driver.(protocol.Opener)
	if !expressible {
		p.opening = unsupported
		return nil
	}
	trial := opening.Turn{Turn: player.Turn{Start: p.rules.Start(nil)}, Rule: swap2.Rule, Stage: swap2.FirstChoice}
	var err error
	if trial.Position, trial.Moves, err = notation.PlayList(trial.Start, "b2 c2 c3"); err != nil {
		return err
	}
	err = p.process.within(ctx, cmp.Or(p.config.Timeout, trialWait), func() error {
		_, err := opener.Decide(trial, engine.Limits{Time: trialTime})
		return err
	})
	if err == nil {
		p.opening = supported
		return nil
	}
	// This also drops whatever else it has to say of lines that it did not understand.
	if p.stop(); ctx.Err() == nil {
		p.opening = unsupported
	}
	return ctx.Err()
}

// Decide asks a program that knows Swap2. For any other program or rule, and in the
// middle of a set of stones, which no protocol can express, the stand-in decides.
func (p *Player) Decide(ctx context.Context, turn opening.Turn) (decision opening.Decision, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	began := time.Now()
	if turn.Rule == swap2.Rule {
		if err := p.trySwap2(ctx); err != nil {
			return decision, err
		}
	}
	if p.opening == unsupported || turn.Rule != swap2.Rule || !turn.Stage.IsChoice() && len(turn.Moves) > 0 {
		standIn := p.config.StandIn
		standIn.Limits.Time, turn.Left = p.config.Limits.Time, leftAfter(turn.Left, began)
		return standIn.Decide(ctx, turn)
	}
	if err := p.ready(ctx); err != nil {
		return decision, err
	}
	turn.Left = leftAfter(turn.Left, began)
	err = p.inTime(ctx, turn.Turn, func(limits engine.Limits) (err error) {
		decision, err = p.driver.(protocol.Opener).Decide(turn, limits)
		return err
	})
	for position, rest := turn.Position, decision.Stones; err == nil && len(rest) > 0; rest = rest[1:] {
		position, err = position.Play(rest[0])
	}
	if err != nil {
		return decision, p.fail(err, turn.Position)
	}
	return decision, nil
}
