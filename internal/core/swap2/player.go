package swap2

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/player"
)

// Turn is what a player is told when the opening waits for it.
type Turn struct {
	player.Turn
	Stage Stage
}

// Missing is the number of stones that are still to be set at this stage.
func (t Turn) Missing() int {
	switch t.Stage {
	case Setting:
		return FirstStones - len(t.Moves)
	case Adding:
		return AllStones - len(t.Moves)
	}
	return 0
}

// Decision is a player's answer: the choice if one is due, and then as many
// of the stones that are its own to set as it likes. With [White], that is
// White's next move.
type Decision struct {
	Choice Choice
	Stones []game.Move
}

// Decider is a player that knows Swap2.
type Decider interface {
	Decide(ctx context.Context, turn Turn) (Decision, error)
}

// Ask puts a turn to any player. One that is no [Decider] sets the stones as
// it would play them, and keeps its seat.
func Ask(ctx context.Context, asked player.Player, turn Turn) (Decision, error) {
	decider, knows := asked.(Decider)
	switch {
	case turn.Stage == Settled:
	case knows:
		return decider.Decide(ctx, turn)
	case turn.Stage == FirstChoice:
		return Decision{Choice: White}, nil
	case turn.Stage == SecondChoice:
		return Decision{Choice: Black}, nil
	}
	return Stone(asked.Move(ctx, turn.Turn))
}

// Stone makes a decision of a player's move.
func Stone(move game.Move, err error) (Decision, error) {
	return Decision{Stones: []game.Move{move}}, err
}

// Move is the reverse of [Stone], for a player that answers every turn in one place.
func Move(decision Decision, err error) (game.Move, error) {
	if err != nil {
		return "", err
	}
	return decision.Stones[0], nil
}

// Allow refuses a choice that the stage does not offer, and no choice where one is due.
func (s Stage) Allow(choice Choice) error {
	switch offered := s.Choices(); {
	case slices.Contains(offered, choice), !s.IsChoice() && choice == "":
		return nil
	case !s.IsChoice():
		return words.Refusal("swap2.refused.no-choice")
	default:
		names := make(words.Choice, len(offered))
		for index, known := range offered {
			names[index] = string(known)
		}
		return words.Refusal("swap2.refused.choice", "Want", names)
	}
}
