package mnk

import (
	"slices"

	"github.com/parlor-games/parlor/game"
)

// point is a cell by its column and row, or a direction by its change of both.
type point struct{ column, row int }

// directions all lead to higher cells, so that lines come out in order.
var directions = [...]point{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

func (p point) step(direction point, steps int) point {
	return point{p.column + steps*direction.column, p.row + steps*direction.row}
}

// edge is what stands beyond the board.
const edge game.Piece = 3

// grid is the stones on a board.
type grid struct {
	rules *Rules
	cells []game.Piece
}

func (g grid) clone() grid { return grid{g.rules, slices.Clone(g.cells)} }

func (g grid) pointOf(cell int) point {
	return point{cell % g.rules.board.Columns, cell / g.rules.board.Columns}
}

func (g grid) cellOf(at point) int { return at.row*g.rules.board.Columns + at.column }

func (g grid) piece(at point) game.Piece {
	if board := &g.rules.board; at.column < 0 || at.row < 0 || at.column >= board.Columns || at.row >= board.Rows {
		return edge
	}
	return g.cells[g.cellOf(at)]
}

// run is an unbroken row of one side's stones, between two points that are not.
type run struct {
	before, after point
	length        int
}

// runThrough is the run that passes through a point, as if the piece stood on it.
func (g grid) runThrough(at, direction point, piece game.Piece) run {
	found := run{at.step(direction, -1), at.step(direction, 1), 1}
	for ; g.piece(found.before) == piece; found.length++ {
		found.before = found.before.step(direction, -1)
	}
	for ; g.piece(found.after) == piece; found.length++ {
		found.after = found.after.step(direction, 1)
	}
	return found
}

func (g grid) wins(stones run, piece game.Piece) bool {
	switch rule := g.rules.rule; {
	case rule == Freestyle, rule == Renju && piece == pieceO, rule == Caro6 && stones.length > five:
		return stones.length >= g.rules.k
	case rule == Caro, rule == Caro6:
		opponent := pieceX + pieceO - piece
		return stones.length == five && (g.piece(stones.before) != opponent || g.piece(stones.after) != opponent)
	default:
		return stones.length == g.rules.k
	}
}

// lineThrough lists the cells of a winning line through a stone, or is nil.
func (g grid) lineThrough(at point) []int {
	piece := g.piece(at)
	for _, direction := range directions {
		if stones := g.runThrough(at, direction, piece); g.wins(stones, piece) {
			line := make([]int, stones.length)
			for index := range line {
				line[index] = g.cellOf(stones.before.step(direction, index+1))
			}
			return line
		}
	}
	return nil
}

// anyLine lists the cells of one of a side's winning lines, or is nil.
func (g grid) anyLine(piece game.Piece) []int {
	for cell, standing := range g.cells {
		if standing != piece {
			continue
		}
		if line := g.lineThrough(g.pointOf(cell)); line != nil {
			return line
		}
	}
	return nil
}
