package referee

import (
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// Follow takes over a record of the same game that has been kept somewhere
// else, if latest gives one. The game stands still while latest runs.
func (r *Referee) Follow(latest func() (rec record.Record, changed bool)) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	rec, changed := latest()
	if !changed {
		return nil
	}
	state := r.State()
	next, err := state.At(rec)
	if err != nil {
		return err
	}
	kind := Moved
	switch last := len(r.redo) - 1; {
	case state.StandsAs(rec):
		kind = Began
	case len(rec.Moves) < state.Ply() || len(rec.Opening().Choices) < len(state.Record.Opening().Choices):
		kind, r.redo = Undone, append(r.redo, state)
	case last >= 0 && r.redo[last].StandsAs(rec):
		kind, r.redo = Redone, r.redo[:last]
	default:
		r.redo = nil
	}
	r.publish(kind, next)
	return nil
}

// At is the state of another record of the same game, with its clock stopped.
// Only the moves in which that differs are played.
func (s State) At(rec record.Record) (State, error) {
	shared := 0
	for shared < min(s.Ply(), len(rec.Moves)) && s.Record.Moves[shared] == rec.Moves[shared] {
		shared++
	}
	positions := slices.Clip(s.Positions[:shared+1])
	for _, move := range rec.Moves[shared:] {
		next, err := positions[len(positions)-1].Play(move)
		if err != nil {
			return s, err
		}
		positions = append(positions, next)
	}
	return State{Record: withEveryTime(rec), Positions: positions, time: s.time}, nil
}

// StandsAs reports whether a record of the same game differs in no more than its clock.
func (s State) StandsAs(rec record.Record) bool {
	return s.Over() == rec.Over && slices.Equal(s.Record.Moves, rec.Moves) && slices.Equal(s.Record.Opening().Choices, rec.Opening().Choices)
}
