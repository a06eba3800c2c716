package engine

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/base/deadline"
)

// Limits bound one search. A zero field sets no limit; the tightest holds.
type Limits struct {
	// Time is the most that this move may take.
	Time  time.Duration
	Nodes int64
	Depth int
	// Left and Increment are the clock, from which the move takes its share.
	Left, Increment time.Duration
	// Threads and Lines count as 1 when zero.
	Threads, Lines int
	// Memory is the bytes that an outside program may take. An [Engine] has its own in [Config].
	Memory int64
	// Moves are those that [Engine.Analyze] considers. At least one must be legal.
	Moves MoveSet
}

// Within tightens the limits by the time, nodes and depth of other ones.
func (l Limits) Within(other Limits) Limits {
	l.Time = tightest(l.Time, other.Time)
	l.Nodes = tightest(l.Nodes, other.Nodes)
	l.Depth = tightest(l.Depth, other.Depth)
	return l
}

// OrTopLevelTime gives [TopLevelTime] to limits that would never end a search.
func (l Limits) OrTopLevelTime() Limits {
	if l.Time == 0 && l.Left == 0 && l.Nodes == 0 && l.Depth == 0 {
		l.Time = TopLevelTime
	}
	return l
}

func tightest[Number ~int | ~int64](a, b Number) Number {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

const (
	// PollInterval is the number of nodes between two calls of
	// [Budget.Exhausted] that keeps its cost out of sight.
	PollInterval = 1024

	// A move must also travel back to the referee, so part of its time is held back.
	reserveShare = 10
	maxReserve   = 25 * time.Millisecond
	// A hard move may take this many times its share of the clock, but never
	// more than a third of all that is left.
	stretch      = 3
	maxLeftShare = 3
)

// Budget turns limits into the two questions that a search asks: whether to
// begin another depth, and whether to stop at once. Threads may share one.
type Budget struct {
	ctx        context.Context
	limits     Limits
	began      time.Time
	soft, hard time.Duration
}

// NewBudget starts the clock of one search. MovesToGo is how many more moves
// the side expects to think about in this game.
func NewBudget(ctx context.Context, limits Limits, movesToGo int) Budget {
	budget := Budget{ctx: ctx, limits: limits, began: time.Now()}
	if limits.Time > 0 {
		budget.hard = lessReserve(limits.Time)
		budget.soft = budget.hard
	}
	if limits.Left > 0 {
		maxShare := lessReserve(limits.Left / maxLeftShare)
		share := min(limits.Left/time.Duration(max(movesToGo, 1)+1)+limits.Increment*3/4, maxShare)
		// A depth takes about as long as all before it, so none is begun past half the share.
		budget.soft = tightest(budget.soft, max(share/2, 1))
		budget.hard = tightest(budget.hard, min(max(share, 1)*stretch, maxShare))
	}
	return budget
}

func lessReserve(limit time.Duration) time.Duration {
	return max(limit-min(limit/reserveShare, maxReserve), 1)
}

// Allows reports whether a search that has used so many nodes should begin
// this depth.
func (b *Budget) Allows(depth int, nodes int64) bool {
	if b.limits.Depth > 0 && depth > b.limits.Depth {
		return false
	}
	return !b.Exhausted(nodes) && (b.soft == 0 || b.Elapsed() < b.soft)
}

// Exhausted reports whether the search must stop now.
func (b *Budget) Exhausted(nodes int64) bool {
	return deadline.Err(b.ctx) != nil || (b.limits.Nodes > 0 && nodes >= b.limits.Nodes) || (b.hard > 0 && b.Elapsed() >= b.hard)
}

// Elapsed is the time since the search began.
func (b *Budget) Elapsed() time.Duration { return time.Since(b.began) }
