package puzzle

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// This file is a second opinion. It knows only the public rules, and tries every move.

func bruteAnswers(p Puzzle) []game.Move {
	seat := p.Position.Turn()
	return slices.DeleteFunc(p.Position.Legal(), func(move game.Move) bool {
		switch after := must(p.Position.Play(move)); p.Goal.Kind {
		case engine.WinIn:
			return !forces(after, seat, p.Goal.Moves-1)
		case engine.Survive:
			return forces(after, seat.Next(2), p.Goal.Moves)
		case engine.WinByFours:
			return !forcesByFours(after, seat)
		default:
			return !reaches(after, seat, p.Result)
		}
	})
}

// bySeat reports whether a seat can bring about, in one ply, what holds tests.
func bySeat(position game.Position, seat game.Seat, holds func(after game.Position) bool) bool {
	chooses := position.Turn() == seat
	for _, move := range position.Legal() {
		if holds(must(position.Play(move))) == chooses {
			return chooses
		}
	}
	return !chooses
}

func forces(position game.Position, seat game.Seat, moves int) bool {
	if outcome := position.Outcome(); outcome.Over {
		return outcome.Winner == seat
	}
	if position.Turn() == seat {
		moves--
	}
	return moves >= 0 && bySeat(position, seat, func(after game.Position) bool { return forces(after, seat, moves) })
}

func winsAtOnce(position game.Position) bool {
	seat := position.Turn()
	return bySeat(position, seat, func(after game.Position) bool { return after.Outcome().Winner == seat })
}

func forcesByFours(position game.Position, seat game.Seat) bool {
	if outcome := position.Outcome(); outcome.Over {
		return outcome.Winner == seat
	}
	if position.Turn() == seat && winsAtOnce(position) {
		return true
	}
	if position.Turn() != seat && !winsAtOnce(must(notation.WithTurn(position, seat))) {
		return false
	}
	return bySeat(position, seat, func(after game.Position) bool { return forcesByFours(after, seat) })
}

// reaches reports whether a seat gets at least a result, at the very end of the game.
func reaches(position game.Position, seat game.Seat, result engine.Result) bool {
	if outcome := position.Outcome(); outcome.Over {
		return outcome.Winner == seat || (outcome.Winner == game.NoSeat && result == engine.Draw)
	}
	return bySeat(position, seat, func(after game.Position) bool { return reaches(after, seat, result) })
}
