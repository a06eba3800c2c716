package opening

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Restricts reports whether some legal moves may not be set or offered at this stage.
func (s Stage) Restricts() bool { return s.Central || s.Picks || s.Offers > 0 }

// AllowStone refuses a stone that may not be set, or offered, in a position at this stage.
func (s Stage) AllowStone(position game.Position, stone game.Move) error {
	if _, err := position.Play(stone); err != nil {
		return err
	}
	return s.restriction(position)(stone)
}

// Legal lists the stones that may be set, or offered, next.
func (s Stage) Legal(position game.Position) []game.Move {
	refuse := s.restriction(position)
	return slices.DeleteFunc(slices.Clone(position.Legal()), func(stone game.Move) bool { return refuse(stone) != nil })
}

// restriction gives the stage's own test of a position's legal moves.
func (s Stage) restriction(position game.Position) func(stone game.Move) error {
	reach, centre := stonesOn(position), Centre(position.Rules())
	var copies []symmetry.Symmetry
	if s.Offers > 0 {
		copies = symmetry.Keeping(position.Cells(), symmetry.All(position.Rules().Board()))
	}
	return func(stone game.Move) error {
		switch {
		case s.Central && reach == 0 && stone != centre:
			return words.Refusal("opening.refused.centre", "Centre", centre)
		case s.Central && distance(stone, centre) > reach:
			return words.Refusal("opening.refused.outside", "Move", stone, "Side", 2*reach+1)
		case s.Picks && !slices.Contains(s.Offered, stone):
			return words.Refusal("opening.refused.pick", "Move", stone, "Want", choiceOf(s.Offered))
		case s.Offers > 0 && slices.Contains(s.Offered, stone):
			return words.Refusal("opening.refused.offered", "Move", stone)
		}
		for _, way := range copies {
			if other := way.Move(stone); slices.Contains(s.Offered, other) {
				return words.Refusal("opening.refused.copy", "Move", stone, "Other", other)
			}
		}
		return nil
	}
}

// Centre is the point on which a [Stage.Central] opening begins.
func Centre(rules game.Rules) game.Move {
	return notation.GridMove(rules.Board().Columns/2, rules.Board().Rows/2)
}

func stonesOn(position game.Position) (stones int) {
	for _, piece := range position.Cells() {
		if piece != game.Empty {
			stones++
		}
	}
	return stones
}

// distance counts a king's steps.
func distance(a, b game.Move) int {
	aColumn, aRow, _ := notation.GridPoint(a)
	bColumn, bRow, _ := notation.GridPoint(b)
	return max(aColumn-bColumn, bColumn-aColumn, aRow-bRow, bRow-aRow)
}

func choiceOf(moves []game.Move) (names words.Choice) {
	for _, move := range moves {
		names = append(names, string(move))
	}
	return names
}
