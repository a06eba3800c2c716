package referee

import (
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// Mirror is the state of a game that is refereed somewhere else, where the
// seat to act has so much time left. If running, that time passes from now on.
func Mirror(account record.Record, left time.Duration, running bool) (State, error) {
	judge, err := New(account, Options{})
	if err != nil {
		return State{}, err
	}
	state := judge.State()
	if !account.Clock.IsZero() && !state.Over() {
		state.Record.Thinking += (state.Left(state.Actor()) - left).Milliseconds()
	}
	if running {
		state.since = state.time.Now()
	}
	return state, nil
}
