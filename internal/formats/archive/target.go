package archive

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// Target is a position to look for in records, in any orientation.
type Target struct {
	spec, form string
	empties    int
}

// NewTarget prepares the search for a position.
func NewTarget(position game.Position) Target {
	return Target{ExplorerSpec(position.Rules()), games.Canonical(position).String(), engine.Empties(position)}
}

// In finds where a record's main line reaches the target, and the position as it stands there, which is nil if it never does.
func (t Target) In(rec record.Record) (ply int, reached game.Position) {
	reached, err := rec.StartPosition()
	if err != nil || ExplorerSpec(reached.Rules()) != t.spec {
		return 0, nil
	}
	for ; err == nil && engine.Empties(reached) >= t.empties; ply++ {
		if engine.Empties(reached) == t.empties && games.Canonical(reached).String() == t.form {
			return ply, reached
		}
		if ply == len(rec.Moves) {
			break
		}
		reached, err = reached.Play(rec.Moves[ply])
	}
	return 0, nil
}
