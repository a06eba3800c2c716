package player

import (
	"context"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
)

// Minimax is the textbook search to a fixed depth, with alpha-beta pruning,
// which changes its speed and never its move. Among equal moves it takes the
// first. With more than two seats it assumes that all others are against it.
// The zero value is ready to play.
type Minimax struct {
	// Depth is the number of plies to look ahead, 3 if it is not set.
	Depth int
	// Estimate values an unfinished position for a seat; more is better, and
	// any estimate counts for less than a win. In a row, the default scores
	// each unblocked window of k cells by powers of ten, own minus
	// opponent's. In other games it is 0.
	Estimate func(position game.Position, seat game.Seat) float64
	// Filter picks the legal moves that are worth trying. In a row, the
	// default keeps those next to a mark. In other games it keeps all.
	Filter func(position game.Position, legal []game.Move) []game.Move
}

const (
	defaultDepth = 3
	// winValue is beyond any estimate, and is multiplied so that a sooner win is worth more.
	winValue = 1e100
)

// Move searches the turn's position.
func (m Minimax) Move(ctx context.Context, turn Turn) (game.Move, error) {
	if m.Depth < 1 {
		m.Depth = defaultDepth
	}
	if m.Estimate == nil {
		m.Estimate = scoreWindows
	}
	if m.Filter == nil {
		m.Filter = nextToMarks
	}
	if turn.Position.Outcome().Over {
		return "", ErrNoMove
	}
	move, _, err := m.search(ctx, turn.Position, turn.Position.Turn(), m.Depth, math.Inf(-1), math.Inf(1))
	return move, err
}

// search gives the mover's best move and its value for seat. A value at or
// outside alpha and beta is only a bound.
func (m Minimax) search(ctx context.Context, position game.Position, seat game.Seat, depth int, alpha, beta float64) (game.Move, float64, error) {
	if outcome := position.Outcome(); outcome.Over {
		return "", finalValue(outcome, seat, depth), nil
	}
	if depth == 0 {
		return "", m.Estimate(position, seat), nil
	}
	if err := deadline.Err(ctx); err != nil {
		return "", 0, err
	}
	moves := m.Filter(position, position.Legal())
	if len(moves) == 0 {
		moves = position.Legal()
	}
	best, maximizing := moves[0], position.Turn() == seat
	for _, move := range moves {
		next, err := position.Play(move)
		if err != nil {
			return "", 0, err
		}
		_, value, err := m.search(ctx, next, seat, depth-1, alpha, beta)
		switch {
		case err != nil:
			return "", 0, err
		case maximizing && value > alpha:
			best, alpha = move, value
		case !maximizing && value < beta:
			best, beta = move, value
		}
		if alpha >= beta {
			break
		}
	}
	if maximizing {
		return best, alpha, nil
	}
	return best, beta, nil
}

func finalValue(outcome game.Outcome, seat game.Seat, depthLeft int) float64 {
	switch outcome.Winner {
	case game.NoSeat:
		return 0
	case seat:
		return winValue * float64(depthLeft+1)
	}
	return -winValue * float64(depthLeft+1)
}
