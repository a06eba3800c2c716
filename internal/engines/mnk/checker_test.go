package mnk

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// checker answers the provers' questions by brute force on the public rules.
type checker struct {
	foursOnly bool
	known     map[question]bool
}

type question struct {
	position string
	moves    int
}

func newChecker(foursOnly bool) checker { return checker{foursOnly, map[question]bool{}} }

func (c checker) wins(position game.Position, moves int) bool {
	if moves == 0 {
		return false
	}
	asked := question{position.String(), moves}
	answer, known := c.known[asked]
	if !known {
		answer = (moves > 1 && c.wins(position, 1)) || slices.ContainsFunc(position.Legal(), func(move game.Move) bool {
			next := must(position.Play(move))
			return next.Outcome().Winner == position.Turn() || (moves > 1 && c.loses(next, moves-1))
		})
		c.known[asked] = answer
	}
	return answer
}

func (c checker) loses(position game.Position, moves int) bool {
	if position.Outcome().Over || (c.foursOnly && !c.wins(must(notation.WithTurn(position, opponent(position))), 1)) {
		return false
	}
	return !slices.ContainsFunc(position.Legal(), func(move game.Move) bool {
		return !c.wins(must(position.Play(move)), moves)
	})
}

// shortest is the fewest moves, up to most, for which a question holds, or 0.
func shortest(holds func(game.Position, int) bool, position game.Position, most int) int {
	if !holds(position, most) {
		return 0
	}
	moves := 1
	for !holds(position, moves) {
		moves++
	}
	return moves
}
