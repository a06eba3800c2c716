package opening

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/player"
)

// Turn is what a player is told when the game waits for it.
type Turn struct {
	player.Turn
	// Rule is nil in a game without one.
	Rule    Rule
	Choices []Chosen
	Stage   Stage
}

// Missing is the number of stones that are still to be set, or offered, at this stage.
func (t Turn) Missing() int {
	if t.Stage.Offers > 0 {
		return t.Stage.Offers - len(t.Stage.Offered)
	}
	return max(t.Stage.Until-len(t.Moves), 0)
}

// Legal lists the moves that may be made, or offered, now.
func (t Turn) Legal() []game.Move { return t.Stage.Legal(t.Position) }

// With is the turn once a stone has been set or offered, while the stage lasts.
func (t Turn) With(stone game.Move) (next Turn, err error) {
	if err := t.Stage.AllowStone(t.Position, stone); err != nil {
		return t, err
	}
	if t.Stage.Offers > 0 {
		t.Stage.Offered = append(slices.Clip(t.Stage.Offered), stone)
		return t, nil
	}
	t.Moves = append(slices.Clip(t.Moves), stone)
	t.Position, err = t.Position.Play(stone)
	return t, err
}

// Decision is a player's answer: the choice if one is due, and then as many of
// the stones that are its own to set or offer as it likes. For a player who takes the
// side to move, that is its next move.
type Decision struct {
	Choice Choice
	Stones []game.Move
}

// Decider is a player that knows opening rules.
type Decider interface {
	Decide(ctx context.Context, turn Turn) (Decision, error)
}

// Ask puts a turn to any player. One that is no [Decider] keeps its seat, declares
// the least, and sets its stones as near as it may to where it would play them.
func Ask(ctx context.Context, asked player.Player, turn Turn) (Decision, error) {
	switch decider, knows := asked.(Decider); {
	case turn.Stage.Settled():
	case knows:
		return decider.Decide(ctx, turn)
	case turn.Stage.IsChoice():
		return Decision{Choice: cmp.Or(turn.Stage.Taking(turn.Stage.Actor), turn.Stage.Options[0].Choice)}, nil
	case turn.Stage.Restricts():
		wished, err := asked.Move(ctx, turn.Turn)
		return Stone(slices.MinFunc(turn.Legal(), func(a, b game.Move) int { return distance(a, wished) - distance(b, wished) }), err)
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
