package opening

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/player"
)

// Turn is what a player is told when the game waits for it.
type Turn struct {
	player.Turn
	// Rule is nil in a game without one.
	Rule  Rule
	Stage Stage
}

// Missing is the number of stones that are still to be set at this stage.
func (t Turn) Missing() int { return max(t.Stage.Until-len(t.Moves), 0) }

// Decision is a player's answer: the choice if one is due, and then as many of
// the stones that are its own to set as it likes. For a player who takes the
// side to move, that is its next move.
type Decision struct {
	Choice Choice
	Stones []game.Move
}

// Decider is a player that knows opening rules.
type Decider interface {
	Decide(ctx context.Context, turn Turn) (Decision, error)
}

// Ask puts a turn to any player. One that is no [Decider] sets the stones as
// it would play them, and keeps its seat.
func Ask(ctx context.Context, asked player.Player, turn Turn) (Decision, error) {
	switch decider, knows := asked.(Decider); {
	case turn.Stage.Settled():
	case knows:
		return decider.Decide(ctx, turn)
	case turn.Stage.IsChoice():
		return Decision{Choice: turn.Stage.Taking(turn.Stage.Actor)}, nil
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
