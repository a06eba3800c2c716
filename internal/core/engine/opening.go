package engine

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
)

const (
	// clearLead is how far from a half a side's share must be for that side to be worth taking.
	clearLead = 0.08
	// So many candidates are scattered at random, drawn for an early stone, or kept of the best moves.
	scattered, drawn, shortlisted, bestMoves = 32, 3, 8, 14
	glanceNodes                              = 15_000
	// reach is how far a scattered stone may lie from another, and rim how far the first may lie from an edge.
	reach, rim = 3, 4
)

// Decide implements [opening.Decider] on [Engine.Analyze] alone, within the
// limits of one move. It sets stones and declares numbers that leave the other
// player nothing to choose between, takes the better side, offers its best
// moves, and picks the one that does least harm.
func (p Player) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	switch scales := newScales(p, turn); {
	case turn.Stage.IsChoice():
		return scales.choose(ctx, turn)
	case turn.Stage.Offers > 0:
		offers, err := scales.best(ctx, turn, turn.Missing(), 1)
		return opening.Decision{Stones: movesOf(offers)}, err
	case turn.Stage.Picks:
		picked, err := scales.narrow(ctx, outlook{}, singly(turn, turn.Stage.Offered), func(c candidate) float64 { return -c.share })
		return opening.Decision{Stones: picked.stones}, err
	default:
		evenest, err := scales.evenest(ctx, turn)
		return opening.Decision{Stones: evenest.stones}, err
	}
}

// choose takes the option that is worth most.
func (s *scales) choose(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	here, options := outlookOf(turn), turn.Stage.Options
	// So early a swap decides nothing, and only varies who sets what.
	if here.swapsLeft() > 2 {
		return opening.Decision{Choice: options[s.Random.IntN(len(options))].Choice}, nil
	}
	if turn.Stage.Taking(1) != "" && here.swapsLeft() == 2 {
		return s.chooseToSet(ctx, turn)
	}
	parts, adding := 1, slices.IndexFunc(options, func(option opening.Option) bool { return option.Sets > 0 })
	if adding >= 0 {
		parts += roundsFor(scattered)
	}
	shares, err := s.rank(ctx, turn.Position, here.lines(), parts)
	if err != nil {
		return opening.Decision{}, err
	}
	if adding >= 0 && lead(shares[0]) < clearLead {
		added, err := s.narrow(ctx, outlook{}, s.scatter(turn.Position, options[adding].Sets), candidate.lead)
		if err != nil || added.lead() < clearLead {
			return opening.Decision{Choice: options[adding].Choice, Stones: added.stones}, err
		}
	}
	best, bestWorth := opening.Choice(""), math.Inf(-1)
	for _, option := range options {
		worth := here.worthOf(option.Choice, shares)
		if here.leadsToSetting(option.Choice) {
			worth += s.boldness()
		}
		if option.Sets == 0 && worth >= bestWorth {
			best, bestWorth = option.Choice, worth
		}
	}
	return opening.Decision{Choice: best}, nil
}

// chooseToSet is for the last swap but one. Whoever then sets a stone leaves
// the other player the last word, which costs nothing only if that stone evens the game.
func (s *scales) chooseToSet(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	setter := turn.Position.Turn()
	after := outlookOf(turn).with(turn.Stage.Taking(setter))
	setting := opening.Turn{Turn: turn.Turn, Rule: turn.Rule, Choices: after.Choices, Stage: after.stage()}
	evenest, err := s.evenest(ctx, setting)
	if 2*evenest.lead() > s.boldness() {
		setter = setter.Next(2)
	}
	return opening.Decision{Choice: turn.Stage.Taking(setter)}, err
}

// boldness is what it will give up to set a stone itself. Without any, it would always leave that to the other player.
func (s *scales) boldness() float64 { return s.Random.Float64() * clearLead }

// evenest finds the stones that a stage lacks.
func (s *scales) evenest(ctx context.Context, turn opening.Turn) (candidate, error) {
	switch after := outlookOf(turn); {
	case after.swapsLeft() > 1:
		// A glance is enough to tell a lopsided opening.
		s.Limits.Nodes = tightest(s.Limits.Nodes, glanceNodes)
		return s.narrow(ctx, outlook{}, s.draw(turn), candidate.lead)
	case turn.Stage.Central || after.lines() > 1:
		field, err := s.shortlist(ctx, turn, after)
		if err != nil {
			return candidate{}, err
		}
		return s.narrow(ctx, after, field, candidate.lead)
	}
	return s.narrow(ctx, outlook{}, s.scatter(turn.Position, turn.Missing()), candidate.lead)
}

// candidate is stones that might be set, and the position that they lead to.
type candidate struct {
	stones   []game.Move
	position game.Position
	// share is the win share of whoever acts there, and 0 until it has been weighed.
	share float64
}

func (c candidate) lead() float64 { return lead(c.share) }

func lead(share float64) float64 { return math.Abs(share - 0.5) }

// singly makes a candidate of each of some legal moves.
func singly(turn opening.Turn, moves []game.Move) []candidate {
	field := make([]candidate, len(moves))
	for index, move := range moves {
		next, _ := turn.Position.Play(move)
		field[index] = candidate{stones: []game.Move{move}, position: next}
	}
	return field
}

func movesOf(lines []Line) (moves []game.Move) {
	for _, line := range lines {
		moves = append(moves, line.Move)
	}
	return moves
}

// draw sets the first stones at random, a few times. Later stones can even out all but the most lopsided.
func (s *scales) draw(turn opening.Turn) []candidate {
	field := make([]candidate, min(drawn, len(turn.Legal())*turn.Missing()))
	for index := range field {
		made := turn
		for made.Missing() > 0 {
			legal := made.Legal()
			made, _ = made.With(legal[s.Random.IntN(len(legal))])
		}
		field[index] = candidate{stones: made.Moves[len(turn.Moves):], position: made.Position}
	}
	return field
}

// shortlist takes some of the best moves. Before moves are offered, any of them may prove even, so
// chance picks. Otherwise they are those that a glance finds nearest to even.
func (s *scales) shortlist(ctx context.Context, turn opening.Turn, after outlook) ([]candidate, error) {
	const parts = 6
	if after.lines() > 1 {
		lines, err := s.best(ctx, turn, bestMoves, parts)
		s.Random.Shuffle(len(lines), func(a, b int) { lines[a], lines[b] = lines[b], lines[a] })
		return singly(turn, movesOf(lines[:min(shortlisted, len(lines))])), err
	}
	lines, err := s.best(ctx, turn, 2*bestMoves, parts/2)
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(lead(a.Score.WinShare), lead(b.Score.WinShare)) })
	return singly(turn, movesOf(lines[:min(shortlisted, len(lines))])), err
}

// scatter sets stones at random, many times.
func (s *scales) scatter(position game.Position, stones int) []candidate {
	field := make([]candidate, scattered)
	for index := range field {
		field[index] = s.scatterOnce(position, stones)
	}
	return field
}

// scatterOnce sets stones at random, each within reach of an earlier one. The
// first goes near an edge, which cramps Black, who is a stone ahead.
func (s *scales) scatterOnce(position game.Position, stones int) candidate {
	made, board := candidate{position: position}, position.Rules().Board()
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
