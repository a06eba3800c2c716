package family

import (
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
)

// NamedLine is an opening that players know by name.
type NamedLine struct {
	// ID is that of the message that holds the name.
	ID string
	// Moves, with spaces between them, are one way to reach it from the start.
	Moves string
}

// Names finds openings by their position, so the orientation and the order of the moves do not matter. Nil has none.
type Names struct {
	Lines []NamedLine
	index func() nameIndex
}

type nameIndex struct {
	// byPosition holds every symmetric copy, by its written form.
	byPosition map[string]*NamedLine
	maxPlies   int
}

// NewNames takes lines of the game with this spec, which must keep every symmetry of its board. They are played when first needed.
func NewNames(load func(spec string) (game.Rules, error), spec string, lines []NamedLine) *Names {
	return &Names{lines, sync.OnceValue(func() nameIndex {
		rules, _ := load(spec) // A test plays every line.
		index, board := nameIndex{byPosition: map[string]*NamedLine{}}, rules.Board()
		for number, line := range lines {
			position, moves, _ := notation.PlayList(rules.Start(nil), line.Moves)
			index.maxPlies = max(index.maxPlies, len(moves))
			for _, way := range symmetry.All(board) {
				index.byPosition[notation.Position(board, way.Cells(position.Cells()), position.Turn())] = &lines[number]
			}
		}
		return index
	})}
}

// MaxPlies is the length of the longest line.
func (n *Names) MaxPlies() int {
	if n == nil {
		return 0
	}
	return n.index().maxPlies
}

// Last finds the last named one among a game's positions, and its ply. The line is nil if there is none.
func (n *Names) Last(positions []game.Position) (line *NamedLine, ply int) {
	if n == nil {
		return nil, 0
	}
	index := n.index()
	for ply = min(len(positions)-1, index.maxPlies); ply >= 0; ply-- {
		if line = index.byPosition[positions[ply].String()]; line != nil {
			return line, ply
		}
	}
	return nil, 0
}
