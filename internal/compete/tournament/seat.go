package tournament

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/cputime"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/player"
)

// seat is a player in one game. Our own players are built afresh for each, so
// that no game depends on those before it.
type seat struct {
	// One of these three is set.
	own     player.Player
	program *program
	failure error

	// limit is the time for a move of an own player that has no limits of its own.
	limit time.Duration
	// threads and spent give an own player's processor time.
	threads int
	spent   time.Duration
}

// program is an outside program, which may serve many games of one kind.
type program struct {
	*outside.Player
	kind programKind
	// charged is the processor time that earlier games have been given.
	charged time.Duration
	// game is the number of its latest game.
	game int
}

// programKind holds the tournament's key, so that a mended bot is never played by a run of its old code.
type programKind struct {
	tournament        record.TournamentKey
	log               bool
	game, label, spec string
	time              time.Duration
}

// charge gives the processor time since the last call.
func (p *program) charge() time.Duration {
	before := p.charged
	p.charged = p.CPUTime()
	return p.charged - before
}

func (h *Host) seat(rules game.Rules, fixture Fixture, entry roster.Entry, index int) *seat {
	kind := programKind{fixture.Key(), fixture.Log, fixture.Game, fixture.Players[index].Name, entry.Spec(), fixture.Time}
	built, err := entry.Player(rules, roster.Supplies{Random: randomOf(fixture.Seed, uint64(index))})
	if running := h.takeIdle(kind); running != nil && !fixture.Restart {
		if fresh, ok := built.(*outside.Player); ok {
			running.UseStandIn(fresh.Config().StandIn)
		}
		return &seat{program: running}
	} else if running != nil {
		h.close(running)
	}
	perMove := engine.Limits{Time: fixture.Time}
	switch typed := built.(type) {
	case engine.Player:
		typed.Limits = typed.Limits.Within(perMove)
		threads := 1
		if typed.Level == engine.TopLevel {
			threads = max(typed.Limits.Threads, 1)
		}
		return &seat{own: typed, threads: threads, failure: err}
	case *outside.Player:
		config := typed.Config()
		config.Limits, config.Log = config.Limits.Within(perMove), fixture.Log
		if typed, err = outside.New(config, rules); err == nil {
			return &seat{program: &program{Player: typed, kind: kind}}
		}
	}
	return &seat{own: built, limit: fixture.Time, threads: 1, failure: err}
}

func (s *seat) ready(ctx context.Context, stage opening.Stage) error {
	switch {
	case s.failure != nil:
		return &outside.Fault{Kind: outside.Crashed, Reason: s.failure}
	case s.program != nil:
		return s.program.ReadyFor(ctx, stage)
	}
	return nil
}

func (s *seat) Move(ctx context.Context, turn player.Turn) (game.Move, error) {
	return opening.Move(s.Decide(ctx, opening.Turn{Turn: turn}))
}

func (s *seat) Decide(ctx context.Context, turn opening.Turn) (decision opening.Decision, err error) {
	if s.program != nil {
		return opening.Ask(ctx, s.program, turn)
	}
	if s.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.limit)
		defer cancel()
	}
	// The other threads of a search work for as long as the first does.
	s.spent += time.Duration(s.threads) * cputime.Of(func() { decision, err = opening.Ask(ctx, s.own, turn) })
	return decision, err
}
