package engine

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
)

const (
	// decisionNodes bounds a decision for each level, and decisionShare is its part of a clock.
	decisionNodes = 25_000
	decisionShare = 15
	// A quarter of the candidates go on to each next round, which looks four times as long.
	survivors = 4
)

// scales share the limits of one decision among its searches.
type scales struct {
	Player
	// deadline is zero without a limit of time, and nodes counts those used so far.
	deadline time.Time
	nodes    int64
}

func newScales(p Player, turn opening.Turn) *scales {
	if turn.Left > 0 {
		share := min(turn.Left/decisionShare+turn.Increment*3/4, turn.Left/maxLeftShare)
		p.Limits.Time = tightest(p.Limits.Time, max(share, 1))
	}
	if p.Level < TopLevel || p.Limits.Time == 0 && p.Limits.Nodes == 0 {
		p.Limits.Nodes = tightest(p.Limits.Nodes, decisionNodes*int64(max(p.Level, 1)))
	}
	if p.Level < TopLevel {
		p.Limits.Threads = 1
	}
	made := &scales{Player: p}
	if p.Limits.Time > 0 {
		made.deadline = time.Now().Add(lessReserve(p.Limits.Time))
	}
	return made
}

// analyze searches with one of so many parts of what remains.
func (s *scales) analyze(ctx context.Context, position game.Position, limits Limits, parts int) ([]Line, error) {
	limits.Depth, limits.Threads = s.Limits.Depth, s.Limits.Threads
	if !s.deadline.IsZero() {
		limits.Time = max(time.Until(s.deadline)/time.Duration(parts), 1)
	}
	if s.Limits.Nodes > 0 {
		limits.Nodes = max((s.Limits.Nodes-s.nodes)/int64(parts), 1)
	}
	analysis, err := s.Engine.Analyze(ctx, position, limits, nil)
	s.nodes += analysis.Nodes
	return analysis.Lines, err
}

// best finds so many of the best moves that a turn allows, of which none is a copy of another.
func (s *scales) best(ctx context.Context, turn opening.Turn, count, parts int) ([]Line, error) {
	legal := slices.Clone(turn.Legal())
	s.Random.Shuffle(len(legal), func(a, b int) { legal[a], legal[b] = legal[b], legal[a] })
	return s.analyze(ctx, turn.Position, Limits{Lines: count, Moves: OnlyDistinct(turn.Position, legal)}, parts)
}

// rank gives the win shares of so many of the best moves that are no copies, best first.
func (s *scales) rank(ctx context.Context, position game.Position, count, parts int) (shares []float64, err error) {
	var limits Limits
	if count > 1 {
		limits = Limits{Lines: count, Moves: OnlyDistinct(position, position.Legal())}
	}
	lines, err := s.analyze(ctx, position, limits, parts)
	for _, line := range lines {
		shares = append(shares, line.Score.WinShare)
	}
	return shares, err
}

func (s *scales) spent(ctx context.Context) bool {
	return ctx.Err() != nil || s.Limits.Nodes > 0 && s.nodes >= s.Limits.Nodes || !s.deadline.IsZero() && time.Until(s.deadline) <= 0
}

// narrow finds the candidate of the least cost. A glance sorts out most, which leaves time to look hard at the rest.
func (s *scales) narrow(ctx context.Context, after outlook, field []candidate, cost func(candidate) float64) (candidate, error) {
	for len(field) > 1 {
		for index := 0; index < len(field) && !s.spent(ctx); index++ {
			shares, err := s.rank(ctx, field[index].position, after.lines(), roundsFor(len(field))*len(field)-index)
			if err != nil {
				return candidate{}, err
			}
			field[index].share = after.worth(shares)
		}
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(cost(a), cost(b)) })
		field = field[:max(len(field)/survivors, 1)]
	}
	return field[0], nil
}

func roundsFor(candidates int) (rounds int) {
	for ; candidates > 1; candidates /= survivors {
		rounds++
	}
	return rounds
}
