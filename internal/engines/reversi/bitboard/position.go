package bitboard

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// From is the board of a Reversi position.
func From(position game.Position) (board Board) {
	own := game.Piece(position.Turn())
	for cell, piece := range position.Cells() {
		if piece == own {
			board.Own |= 1 << cell
		} else if piece != game.Empty {
			board.Other |= 1 << cell
		}
	}
	return board
}

// Move is the written form of a move on a cell.
func Move(cell int) game.Move { return notation.GridMove(cell%Side, cell/Side) }

// Cell is the cell of a move in written form, which must be on the board.
func Cell(move game.Move) int {
	column, row, _ := notation.GridPoint(move)
	return row*Side + column
}
