package symmetry

import (
	"cmp"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Form is the one position that stands for all its symmetric copies: the copy
// whose cells come first in dictionary order, empty before any piece. Libraries
// store forms, so this order must never change.
type Form struct {
	Cells []game.Piece
	Turn  game.Seat
	// Symmetry leads from the position that was given to this form.
	Symmetry Symmetry
	// ways has a bit for each of all the symmetries that leads here. A
	// position that is itself symmetric has several.
	ways uint64
	all  []Symmetry
}

// Canonical finds a position's form under these symmetries, of which the first is the identity.
func Canonical(position game.Position, symmetries []Symmetry) Form {
	cells := position.Cells()
	smallest, ways := 0, uint64(1)
	for index := 1; index < len(symmetries); index++ {
		switch order := compare(cells, symmetries[index].source, symmetries[smallest].source); {
		case order < 0:
			smallest, ways = index, 1<<index
		case order == 0:
			ways |= 1 << index
		}
	}
	return Form{Cells: symmetries[smallest].Cells(cells), Turn: position.Turn(), Symmetry: symmetries[smallest], ways: ways, all: symmetries}
}

// compare orders two copies of the cells without building either.
func compare(cells []game.Piece, first, second []int) int {
	second = second[:len(first)]
	for cell, source := range first {
		if a, b := cells[source], cells[second[cell]]; a != b {
			return cmp.Compare(a, b)
		}
	}
	return 0
}

// String is the form's position in written form.
func (f Form) String() string { return notation.Position(f.Symmetry.board, f.Cells, f.Turn) }

// Move carries a move of the position that was given over to the form. Moves
// that only the position's own symmetry tells apart, such as the four corners
// of an empty board, become the same move.
func (f Form) Move(move game.Move) game.Move {
	smallest := f.Symmetry.Move(move)
	for index, way := range f.all {
		if f.ways>>index&1 == 1 {
			smallest = min(smallest, way.Move(move))
		}
	}
	return smallest
}

// IsSymmetric reports whether some symmetry other than the identity leaves the position as it is.
func (f Form) IsSymmetric() bool { return f.ways&(f.ways-1) != 0 }
