package family

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Style is the kind of board that a game is drawn on. Only code that draws asks for it.
type Style string

// The four kinds of board.
const (
	Marks   Style = "marks"
	Stones  Style = "stones"
	Discs   Style = "discs"
	Marbles Style = "marbles"
)

// Look is how a game is shown.
type Look struct {
	Style Style
	// BottomUp draws row 1 at the bottom.
	BottomUp bool
	// Colours holds the message id of each piece's name. Without them, pieces go by their letters.
	Colours []string
}

// BlackAndWhite names the pieces of stones and discs.
var BlackAndWhite = []string{"game.black", "game.white"}

// Step is a move with what it does to the board, for previews and animation.
type Step struct {
	Move game.Move `json:"move"`
	Cell int       `json:"cell"`
	// Flips holds the discs that turn over.
	Flips []int `json:"flips,omitempty"`
	// Direction is the letter of a push.
	Direction string `json:"direction,omitempty"`
	// Lane runs from Cell to the first empty cell in that direction. The
	// marble on each of them moves on to the next.
	Lane []int `json:"lane,omitempty"`
}

// Place is the step of a move that puts a piece on the cell that it names.
func Place(position game.Position, move game.Move) Step {
	column, row, _ := notation.GridPoint(move)
	return Step{Move: move, Cell: row*position.Rules().Board().Columns + column}
}

// EveryCell lists the moves that name a cell of a flat board.
func EveryCell(board game.Board) []game.Move {
	moves := make([]game.Move, board.Size())
	for cell := range moves {
		moves[cell] = notation.GridMove(cell%board.Columns, cell/board.Columns)
	}
	return moves
}
