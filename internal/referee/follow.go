package referee

import (
	"slices"

	"github.com/parlor-games/parlor/internal/record"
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
	other, err := New(account, Options{Time: state.time})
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
	r.publish(kind, other.State())
	return nil
}

// StandsAs reports whether a record of the same game differs in no more than its clock.
func (s State) StandsAs(account record.Record) bool {
	return s.Over() == account.Over && slices.Equal(s.Record.Moves, account.Moves) && slices.Equal(s.Record.Swap2.Made(), account.Swap2.Made())
}
