package referee

import (
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// Follow takes over a record of the same game that has been kept somewhere
// else, if latest gives one. The game stands still while latest runs.
func (r *Referee) Follow(latest func() (account record.Record, changed bool)) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	account, changed := latest()
	if !changed {
		return nil
	}
	state := r.State()
	next, err := state.At(account)
	if err != nil {
		return err
	}
	kind := Moved
	switch last := len(r.redo) - 1; {
	case state.StandsAs(account):
		kind = Began
	case len(account.Moves) < state.Ply() || len(account.Swap2.Made()) < len(state.Record.Swap2.Made()):
		kind, r.redo = Undone, append(r.redo, state)
	case last >= 0 && r.redo[last].StandsAs(account):
		kind, r.redo = Redone, r.redo[:last]
	default:
		r.redo = nil
	}
	r.publish(kind, next)
	return nil
}

// At is the state of another record of the same game, with its clock stopped.
// Only the moves in which that differs are played.
func (s State) At(account record.Record) (State, error) {
	shared := 0
	for shared < min(s.Ply(), len(account.Moves)) && s.Record.Moves[shared] == account.Moves[shared] {
		shared++
	}
	positions := slices.Clip(s.Positions[:shared+1])
	for _, move := range account.Moves[shared:] {
		next, err := positions[len(positions)-1].Play(move)
		if err != nil {
			return s, err
		}
		positions = append(positions, next)
	}
	return State{Record: withEveryTime(account), Positions: positions, time: s.time}, nil
}

// StandsAs reports whether a record of the same game differs in no more than its clock.
func (s State) StandsAs(account record.Record) bool {
	return s.Over() == account.Over && slices.Equal(s.Record.Moves, account.Moves) && slices.Equal(s.Record.Swap2.Made(), account.Swap2.Made())
}
