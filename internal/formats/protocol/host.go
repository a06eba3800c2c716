package protocol

import (
	"context"
	"math/rand/v2"
	"runtime/debug"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
)

// Name is what Parlor's engines call themselves to other programs.
const Name = "Parlor"

// Host is what a serving end is handed.
type Host struct {
	Version string
	// Rules are played until the other program names others.
	Rules     game.Rules
	NewEngine func(rules game.Rules, config engine.Config) engine.Engine
	// Level and Limits hold along with whatever the other program asks for.
	Level  engine.Level
	Limits engine.Limits
	Random *rand.Rand
	// Memory bounds the engine's tables, in bytes; zero is the engine's default.
	Memory int64
	// LimitProcess, if set, is told how many bytes the whole process may take.
	LimitProcess func(bytes int64)

	built  engine.Engine
	spec   string
	memory int64
}

// Engine is the engine for these rules, kept until the rules or the memory change.
func (h *Host) Engine(rules game.Rules) engine.Engine {
	if h.built == nil || h.spec != rules.Spec() || h.memory != h.Memory {
		h.Forget()
		h.built, h.spec, h.memory = h.NewEngine(rules, engine.Config{Memory: h.Memory}), rules.Spec(), h.Memory
	}
	return h.built
}

// Forget drops the engine and all that it has learned. Its tables go back to
// the system at once, so that they and the next ones never count together.
func (h *Host) Forget() {
	if h.built != nil {
		h.built = nil
		debug.FreeOSMemory()
	}
}

// Bound joins the other program's limits to the host's. Where neither has
// any, a search takes as long as the top level's.
func (h *Host) Bound(asked engine.Limits) engine.Limits {
	limits := asked.Within(h.Limits)
	if h.Limits.Threads > 0 {
		limits.Threads = h.Limits.Threads
	}
	return limits.OrTopLevelTime()
}

// Choose picks the move to play.
func (h *Host) Choose(ctx context.Context, position game.Position, asked engine.Limits) (game.Move, error) {
	return h.Engine(position.Rules()).Choose(ctx, position, h.Level, h.Bound(asked), h.Random)
}

// ChooseAndReport is [Host.Choose] that tells of each finished depth, if the engine is an [engine.Reporter].
func (h *Host) ChooseAndReport(ctx context.Context, position game.Position, asked engine.Limits, report func(engine.Analysis)) (game.Move, error) {
	if reporter, reports := h.Engine(position.Rules()).(engine.Reporter); reports {
		return reporter.ChooseAndReport(ctx, position, h.Level, h.Bound(asked), h.Random, report)
	}
	return h.Choose(ctx, position, asked)
}

// Decide makes a decision of the opening.
func (h *Host) Decide(ctx context.Context, turn opening.Turn, asked engine.Limits) (opening.Decision, error) {
	turn.Left, turn.Increment = asked.Left, asked.Increment
	return engine.Player{Engine: h.Engine(turn.Position.Rules()), Level: h.Level, Limits: h.Bound(asked), Random: h.Random}.Decide(ctx, turn)
}

// Analyze values the best moves at full strength.
func (h *Host) Analyze(ctx context.Context, position game.Position, asked engine.Limits, report func(engine.Analysis)) (engine.Analysis, error) {
	return h.Engine(position.Rules()).Analyze(ctx, position, h.Bound(asked), report)
}
