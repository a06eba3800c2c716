package draft

import (
	"errors"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// maxPlies is beyond a full board of the largest size. Only a line that is no longer replayed can reach it.
const maxPlies = 1000

// Place is where a replay stands. A reader keeps it to come back there.
type Place struct {
	position game.Position
	// node is nil on the main line.
	node *record.Node
	// ply counts the moves played. given counts them as the file gives them, for errors to point at.
	ply, given int
	// foul is set by a move on a forbidden point, which ends the game unplayed.
	foul error
	// isStopped tells that the rest of the line is left out, and isUnchecked that it is kept without a replay.
	isStopped, isUnchecked bool
}

// Ply is the number of moves from the start.
func (p Place) Ply() int { return p.ply }

// InVariation reports whether the place is off the main line.
func (p Place) InVariation() bool { return p.node != nil }

// Here is where the replay stands.
func (d *Draft) Here() Place { return d.Place }

// Resume goes on with a line where it was left.
func (d *Draft) Resume(place Place) {
	d.dropPreface()
	d.Place = place
}

// Vary begins a variation at a place. Its moves merge with those that the tree has already.
func (d *Draft) Vary(from Place) {
	d.Resume(from)
	d.node, d.isStopped, d.isFresh = d.nodeHere(), d.isStopped || d.foul != nil, true
	d.foul = nil
}

func (d *Draft) nodeHere() *record.Node {
	if d.node != nil {
		return d.node
	}
	if d.tree == nil {
		d.tree = &record.Node{}
	}
	node := d.tree
	for _, move := range d.Moves[:d.ply] {
		node = node.Play(move)
	}
	return node
}

// add puts moves at the end of the line in hand.
func (d *Draft) add(moves ...game.Move) {
	if d.ply += len(moves); d.node == nil {
		d.Moves = append(d.Moves, moves...)
		return
	}
	for _, move := range moves {
		d.node = d.node.Play(move)
	}
	if d.branched += len(moves); d.branched > record.MaxMoves {
		d.Fail(TooManyMoves())
	}
	d.dropPreface()
}

// TooManyMoves refuses a file whose tree goes beyond [record.MaxMoves].
func TooManyMoves() error {
	return &scan.Fatal{Cause: words.Refusal("files.many-moves", "Most", record.MaxMoves)}
}

// Refuse is [Draft.Fail] for a bad move. In a variation that costs only the rest of the line.
func (d *Draft) Refuse(reason error) {
	switch {
	case d.isStopped:
	case d.node == nil:
		d.Fail(reason)
	default:
		if d.stopped++; d.stopped == 1 {
			d.firstStop = &notation.ListError{Number: d.given + 1, Err: reason}
		}
		d.dropPreface()
		d.isStopped = true
	}
}

// IsAllowedElsewhere reports whether programs for five in a row let a person
// make a move that is refused here: a forbidden point, a pass, or any move after a five.
func (d *Draft) IsAllowedElsewhere(err error) bool {
	refusal, isMove := errors.AsType[*game.MoveError](err)
	return isMove && RuleOf(d.position.Rules()) != "" && (isForbidden(err) || refusal.Fault == game.CannotPass || refusal.Fault == game.GameOver)
}
