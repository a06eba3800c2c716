package referee

import (
	"context"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/player"
)

// Play asks the players in turn until the game is over or the context ends.
// They are given in the order of the seats that they began in. It is all that
// bots need, who neither undo nor make offers.
func Play(ctx context.Context, state State, players []player.Player, time clock.Source) (State, error) {
	for !state.Over() {
		state.Since = time.Now()
		decision, failure := ask(ctx, state, players[state.Record.Opening().Reseat(state.Actor())-1], time)
		if ctx.Err() != nil {
			return state.Stopped(time.Now()), ctx.Err()
		}
		state = state.Answered(decision, failure, time.Now())
	}
	return state, nil
}

// ask calls the player off when its flag falls.
func ask(ctx context.Context, state State, asked player.Player, time clock.Source) (opening.Decision, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	turn := state.Turn(state.Since)
	if state.Timed() {
		defer time.AfterFunc(turn.Left, cancel)()
	}
	return opening.Ask(ctx, asked, turn)
}
