package engine

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/player"
)

// MoveSet restricts a search to some of the legal moves. The zero value allows
// all. It is text, so that [Limits] can be compared.
type MoveSet string

// Only is the set of these moves.
func Only(moves ...game.Move) MoveSet { return MoveSet(" " + notation.List(moves) + " ") }

// OnlyDistinct is the set of some moves, less those that the board's symmetries make copies of earlier ones.
func OnlyDistinct(position game.Position, moves []game.Move) MoveSet {
	return Only(symmetry.Distinct(moves, symmetry.Keeping(position.Cells(), symmetry.All(position.Rules().Board())))...)
}

// Has reports whether a move is to be searched.
func (s MoveSet) Has(move game.Move) bool {
	return s == "" || strings.Contains(string(s), " "+string(move)+" ")
}

// AnalyzeDistinct has analyze search one of each set of moves that the
// position's own symmetries make alike, and gives the others its value. A
// search would value them differently, by the order in which it met them.
func AnalyzeDistinct(position game.Position, symmetries []symmetry.Symmetry, limits Limits, report func(Analysis), analyze func(Limits, func(Analysis)) Analysis) (Analysis, error) {
	if position.Outcome().Over {
		return Analysis{}, player.ErrNoMove
	}
	if limits.Lines <= 1 {
		return analyze(limits, report), nil
	}
	own, asked := symmetry.Keeping(position.Cells(), symmetries), limits
	allowed := slices.DeleteFunc(slices.Clone(position.Legal()), func(move game.Move) bool { return !asked.Moves.Has(move) })
	limits.Moves = Only(symmetry.Distinct(allowed, own)...)
	withCopies := func(analysis Analysis) Analysis {
		var lines []Line
		for _, line := range analysis.Lines {
			for _, way := range own {
				move := way.Move(line.Move)
				if len(lines) < asked.Lines && asked.Moves.Has(move) && !slices.ContainsFunc(lines, func(known Line) bool { return known.Move == move }) {
					lines = append(lines, line.turned(way))
				}
			}
		}
		analysis.Lines = lines
		return analysis
	}
	if report == nil {
		return withCopies(analyze(limits, nil)), nil
	}
	return withCopies(analyze(limits, func(sofar Analysis) { report(withCopies(sofar)) })), nil
}

// Turned is the same analysis on the turned board.
func (a Analysis) Turned(way symmetry.Symmetry) Analysis {
	a.Lines, a.Stable = slices.Clone(a.Lines), slices.Clone(a.Stable)
	for index, line := range a.Lines {
		a.Lines[index] = line.turned(way)
	}
	for index, cell := range a.Stable {
		a.Stable[index] = way.Cell(cell)
	}
	slices.Sort(a.Stable)
	return a
}

func (l Line) turned(way symmetry.Symmetry) Line {
	l.Move, l.PV = way.Move(l.Move), slices.Clone(l.PV)
	for index, move := range l.PV {
		l.PV[index] = way.Move(move)
	}
	return l
}
