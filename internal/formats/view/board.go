// Package view is what people are shown of a game, apart from any way of
// drawing it: the board with its marks, and the sentences about positions,
// moves and results. Every interface draws from it, so none holds a rule.
package view

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/games"
)

// Board is all that is needed to draw a position. Cells are numbered as in
// [game.Board]. The lists that its JSON always has are never nil.
type Board struct {
	Game    string       `json:"game"`
	Style   family.Style `json:"style"`
	Columns int          `json:"columns"`
	Rows    int          `json:"rows"`
	Layers  int          `json:"layers"`
	// BottomUp tells that row 1 is drawn at the bottom.
	BottomUp bool      `json:"bottom_up"`
	Seats    int       `json:"seats"`
	Letters  string    `json:"letters"`
	Position string    `json:"position"`
	Turn     game.Seat `json:"turn"`
	Over     bool      `json:"over"`
	Winner   game.Seat `json:"winner" nullable:"true"`
	// Cells holds each cell's [game.Piece].
	Cells []int  `json:"cells"`
	Legal []Step `json:"legal"`
	// Last is the latest move that was not a pass, if it is known.
	Last      *Step `json:"last"`
	Forbidden []int `json:"forbidden"`
	Line      []int `json:"line"`
	Counts    []int `json:"counts"`
	// ShowsLegal tells that few empty cells are legal moves in this game, so that they are worth marking.
	ShowsLegal bool `json:"shows_legal,omitempty"`
	// Offered holds the moves that are on offer in an opening, and is left out otherwise.
	Offered []int `json:"offered,omitempty"`
	// Confined tells that an opening keeps the next stone near the centre, so that the legal moves are worth marking.
	Confined bool `json:"confined,omitempty"`
}

// Of is the board of a position whose past is not known.
func Of(position game.Position) Board { return draw(position, []int{}, []Step{}) }

// draw appends a board's two long lists to these.
func draw(position game.Position, cells []int, steps []Step) Board {
	rules, outcome := position.Rules(), position.Outcome()
	shape, facts := rules.Board(), games.Of(rules)
	board := Board{
		Game: rules.Spec(), Style: facts.Look.Style, BottomUp: facts.Look.BottomUp, ShowsLegal: facts.ShowsLegal,
		Columns: shape.Columns, Rows: shape.Rows, Layers: shape.Layers,
		Seats: rules.Seats(), Letters: shape.Letters,
		Position: position.String(), Turn: position.Turn(), Over: outcome.Over, Winner: outcome.Winner,
		Forbidden: []int{}, Line: append([]int{}, outcome.Line...), Counts: append([]int{}, outcome.Counts...),
	}
	pieces, legal := position.Cells(), position.Legal()
	board.Cells, board.Legal = slices.Grow(cells, len(pieces)), slices.Grow(steps, len(legal))
	for _, piece := range pieces {
		board.Cells = append(board.Cells, int(piece))
	}
	for _, move := range legal {
		board.Legal = append(board.Legal, stepOf(facts, position, move))
	}
	if facts.ShowsForbidden && !board.Over {
		board.Forbidden = board.forbiddenCells()
	}
	return board
}

// After is the board once these moves are played. Positions holds the one
// before each move, and the one after the last.
func After(positions []game.Position, moves []game.Move) (board Board) {
	board.Redraw(positions, moves)
	return board
}

// Redraw is [After] into a board whose lists are used again.
func (b *Board) Redraw(positions []game.Position, moves []game.Move) {
	if b.Legal == nil {
		b.Legal = []Step{}
	}
	*b = draw(positions[len(moves)], b.Cells[:0], b.Legal[:0])
	for ply, move := range slices.Backward(moves) {
		if move != game.Pass {
			b.Last = new(StepOf(positions[ply], move))
			break
		}
	}
}

// forbiddenCells are the empty ones that a placed piece may not take.
func (b Board) forbiddenCells() []int {
	forbidden := []int{}
	legal := make([]bool, len(b.Cells))
	for _, step := range b.Legal {
		legal[step.Cell] = true
	}
	for cell, piece := range b.Cells {
		if piece == 0 && !legal[cell] {
			forbidden = append(forbidden, cell)
		}
	}
	return forbidden
}

// Empty is the number of empty cells, and so the most steps that are left.
func (b Board) Empty() int {
	count := 0
	for _, piece := range b.Cells {
		if piece == 0 {
			count++
		}
	}
	return count
}

// CellName is "f5" on a flat board, and "0 1 2" in the cube.
func (b Board) CellName(cell int) string {
	column, row, layer := cell%b.Columns, cell/b.Columns%b.Rows, cell/(b.Columns*b.Rows)
	if b.Layers > 1 {
		return string([]byte{'0' + byte(column), ' ', '0' + byte(row), ' ', '0' + byte(layer)})
	}
	return string(notation.GridMove(column, row))
}

// CellNames names several cells.
func (b Board) CellNames(cells []int) []string {
	names := make([]string, len(cells))
	for index, cell := range cells {
		names[index] = b.CellName(cell)
	}
	return names
}

// MarkedCells are the legal cells, where they are worth marking. Where nearly every empty cell is legal, there are none.
func (b Board) MarkedCells() (cells []int) {
	if !b.ShowsLegal && !b.Confined {
		return nil
	}
	for _, step := range b.Legal {
		if step.Cell != NoCell {
			cells = append(cells, step.Cell)
		}
	}
	return cells
}
