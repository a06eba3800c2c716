package referee

import (
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// Mirror is the state of a game that is refereed somewhere else, where the
// seat to act has so much time left. If running, that time passes from now on.
func Mirror(rec record.Record, left time.Duration, running bool) (State, error) {
	ref, err := New(rec, Options{})
	if err != nil {
		return State{}, err
	}
	state := ref.State()
	if !rec.Clock.IsZero() && !state.Over() {
		state.Record.Thinking += (state.Left(state.Actor()) - left).Milliseconds()
	}
	if running {
		state.since = state.time.Now()
	}
	return state, nil
}
