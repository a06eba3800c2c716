package player

import (
	"context"
	"errors"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
)

// Minimax is the textbook search to a fixed depth, with alpha-beta pruning,
// which changes its speed and never its move. Among equal moves it takes the
// first. With more than two seats it assumes that all others are against it.
// If its time is up first, it plays the move of the deepest search that it has
// finished. Its time ends at the context's deadline, or after a tenth of its clock and the increment.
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
	clockShare   = 10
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
	if turn.Left > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, min(turn.Left/clockShare+turn.Increment, turn.Left/2))
		defer cancel()
	}
	if _, timed := ctx.Deadline(); timed {
		return m.deepen(ctx, turn.Position)
	}
	return m.best(ctx, turn.Position, m.Depth)
}

// deepen searches one ply deeper at a time, so that it has a move when its time is up.
func (m Minimax) deepen(ctx context.Context, position game.Position) (game.Move, error) {
	// A search that needed no estimate has seen every line to its end.
	estimate, estimated := m.Estimate, false
	m.Estimate = func(position game.Position, seat game.Seat) float64 {
		estimated = true
		return estimate(position, seat)
	}
	move, err := m.best(context.WithoutCancel(ctx), position, 1)
	for depth := 2; depth <= m.Depth && estimated && err == nil; depth++ {
		var deeper game.Move
		estimated = false
		if deeper, err = m.best(ctx, position, depth); errors.Is(err, context.DeadlineExceeded) {
			return move, nil
		}
		move = deeper
	}
	return move, err
}

func (m Minimax) best(ctx context.Context, position game.Position, depth int) (game.Move, error) {
	move, _, err := m.search(ctx, position, position.Turn(), depth, math.Inf(-1), math.Inf(1))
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
