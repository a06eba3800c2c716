package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
)

const (
	// clearLead is how far from a half a side's share must be for that side to be worth taking.
	clearLead = 0.08
	// decisionNodes bounds a decision for each level, and decisionShare is its part of a clock.
	decisionNodes = 25_000
	decisionShare = 15
	// Of so many random offers, a quarter go on to each next round, which looks four times as long.
	offers, survivors, rounds = 32, 4, 3
	// reach is how far a stone of an offer may lie from another, and rim how far the first may lie from an edge.
	reach, rim = 3, 4
)

// Decide implements [opening.Decider] on [Engine.Analyze] alone, within the
// limits of one move. It sets stones that leave the other player nothing to
// choose between, and takes a side that is clearly better.
func (p Player) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	scales := newScales(p, turn)
	if !turn.Stage.IsChoice() {
		evenest, err := scales.evenest(ctx, turn.Position, turn.Missing())
		return opening.Decision{Stones: evenest.stones}, err
	}
	parts, given := 1, offer{position: turn.Position}
	adding := slices.IndexFunc(turn.Stage.Options, func(option opening.Option) bool { return option.Sets > 0 })
	if adding >= 0 {
		parts += rounds
	}
	if err := scales.weigh(ctx, &given, parts); err != nil {
		return opening.Decision{}, err
	}
	if adding >= 0 && given.lead() < clearLead {
		option := turn.Stage.Options[adding]
		added, err := scales.evenest(ctx, turn.Position, option.Sets)
		if err != nil || added.lead() < clearLead {
			return opening.Decision{Choice: option.Choice, Stones: added.stones}, err
		}
	}
	side := turn.Position.Turn()
	if given.share < 0.5 {
		side = side.Next(2)
	}
	return opening.Decision{Choice: turn.Stage.Taking(side)}, nil
}

// offer is stones that might be set, and the position that they lead to.
type offer struct {
	stones   []game.Move
	position game.Position
	// share is the win share of the side to move there, and 0 until it has been weighed.
	share float64
}

func (o offer) lead() float64 { return math.Abs(o.share - 0.5) }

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

// weigh values an offer with one of so many parts of what remains.
func (s *scales) weigh(ctx context.Context, weighed *offer, parts int) error {
	limits := Limits{Depth: s.Limits.Depth, Threads: s.Limits.Threads}
	if !s.deadline.IsZero() {
		limits.Time = max(time.Until(s.deadline)/time.Duration(parts), 1)
	}
	if s.Limits.Nodes > 0 {
		limits.Nodes = max((s.Limits.Nodes-s.nodes)/int64(parts), 1)
	}
	analysis, err := s.Engine.Analyze(ctx, weighed.position, limits, nil)
	if err != nil {
		return err
	}
	s.nodes += analysis.Nodes
	weighed.share = analysis.Lines[0].Score.WinShare
	return nil
}

func (s *scales) spent(ctx context.Context) bool {
	return ctx.Err() != nil || s.Limits.Nodes > 0 && s.nodes >= s.Limits.Nodes || !s.deadline.IsZero() && time.Until(s.deadline) <= 0
}

// evenest finds so many stones to set. A glance sorts out most offers, which leaves time to look hard at the rest.
func (s *scales) evenest(ctx context.Context, position game.Position, stones int) (offer, error) {
	field := make([]offer, offers)
	for index := range field {
		field[index] = s.scatter(position, stones)
	}
	for round := range rounds {
		for index := range field {
			if s.spent(ctx) {
				break
			}
			if err := s.weigh(ctx, &field[index], (rounds-round)*len(field)-index); err != nil {
				return offer{}, err
			}
		}
		slices.SortStableFunc(field, func(a, b offer) int { return cmp.Compare(a.lead(), b.lead()) })
		field = field[:max(len(field)/survivors, 1)]
	}
	return field[0], nil
}

// scatter sets stones at random, each within reach of an earlier one. The
// first goes near an edge, which cramps Black, who is a stone ahead.
func (s *scales) scatter(position game.Position, stones int) offer {
	made, board := offer{position: position}, position.Rules().Board()
	for len(made.stones) < stones {
		var taken []int
		for cell, piece := range made.position.Cells() {
			if piece != game.Empty {
				taken = append(taken, cell)
			}
		}
		column, row := s.Random.IntN(board.Columns), s.Random.IntN(board.Rows)
		if len(taken) > 0 {
			near := taken[s.Random.IntN(len(taken))]
			column, row = near%board.Columns+s.Random.IntN(2*reach+1)-reach, near/board.Columns+s.Random.IntN(2*reach+1)-reach
		}
		margin := min(column, row, board.Columns-1-column, board.Rows-1-row)
		if margin < 0 || len(taken) == 0 && margin > rim {
			continue
		}
		// A point that is taken is drawn again.
		stone := notation.GridMove(column, row)
		if next, err := made.position.Play(stone); err == nil {
			made.stones, made.position = append(made.stones, stone), next
		}
	}
	return made
}
