package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Value is how a position stands.
type Value struct {
	// Shares holds each seat's expected share of the point, from 0 to 1.
	Shares []float64
	// Score is for Seat: seat 1 in a game for two, and else the seat that moved.
	Score engine.Score
	Seat  game.Seat
}

// Proves reports whether a seat's share is proved. Among three, one seat's
// loss does not tell which of the others wins.
func (v Value) Proves(seat game.Seat) bool {
	return v.Score.Exact && (len(v.Shares) == 2 || seat == v.Seat || v.Score.Result() == engine.Win)
}

// Impression is a value, with what its search tells beside it, as in [engine.Analysis].
type Impression struct {
	Value
	Certainty float64
	Stable    []int
}

// Glance values one position, as quickly as a review's first look does.
func Glance(ctx context.Context, searcher engine.Engine, position game.Position) (Impression, error) {
	if position.Outcome().Over {
		return Impression{Value: valueOf(position, engine.FinalScore(position))}, nil
	}
	analysis, err := searcher.Analyze(ctx, position, firstLook.limits(position), nil)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return Impression{}, err
	}
	return Impression{valueOf(position, analysis.Lines[0].Score), analysis.Certainty, analysis.Stable}, nil
}

// valueOf is the value of a position of which only the mover's score is known.
func valueOf(position game.Position, score engine.Score) Value {
	seats := position.Rules().Seats()
	return Value{Shares: slices.Repeat([]float64{1 / float64(seats)}, seats)}.after(position.Turn(), score)
}

// values turns the movers' scores into one view of the whole game.
func values(start game.Position, opening engine.Score, moves []Move) []Value {
	latest := valueOf(start, opening)
	all := []Value{latest}
	for _, move := range moves {
		latest = latest.after(move.Seat, move.after)
		all = append(all, latest)
	}
	return all
}

// after is the value once a seat's score is known. The other seats divide the
// rest of the point as they did before, or evenly if they had none.
func (v Value) after(seat game.Seat, score engine.Score) Value {
	next := Value{Shares: make([]float64, len(v.Shares)), Score: score, Seat: seat}
	othersBefore := 1 - v.Shares[seat-1]
	for index, share := range v.Shares {
		portion := 1 / float64(len(v.Shares)-1)
		if len(v.Shares) > 2 && othersBefore > 0.01 {
			portion = share / othersBefore
		}
		next.Shares[index] = (1 - score.WinShare) * portion
	}
	next.Shares[seat-1] = score.WinShare
	if len(v.Shares) == 2 && seat != 1 {
		next.Score, next.Seat = opposite(score), 1
	}
	return next
}

// Name says whose the value is in a game of these rules, and whether it is proved.
func (v Value) Name(rules game.Rules) words.Message {
	return words.New("review.value", "Seat", view.SeatName(rules, v.Seat), "Score", ScoreName(v.Score))
}
