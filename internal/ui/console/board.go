package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
)

const forbiddenMark, legalMark, offeredMark = "#", "*", "+"

// Draw shows a board, or describes it if the console speaks.
func (c *Console) Draw(board view.Board) {
	if c.Speak {
		c.tellEach(view.Describe(board))
		return
	}
	cell := func(cell int) string { return c.bracketed(board, cell) }
	switch board.Style {
	case family.Marbles:
		c.picture(c.drawCube(cell))
	case family.Marks:
		c.picture(append(c.columnNumbers(board, 6, 4), c.drawLined(board, cell)...))
	default:
		c.picture(append(c.columnNumbers(board, 5, 2), c.drawDotted(board)...))
	}
	if len(board.Counts) == 2 {
		c.Say("console.counts", "X", board.Counts[0], "O", board.Counts[1])
	}
	if legal := board.MarkedCells(); len(legal) > 0 && !board.Confined {
		c.Say("console.legal-cells", "Mark", legalMark, "Cells", board.CellNames(legal))
	}
	if len(board.Offered) > 0 {
		c.Say("opening.offered-cells", "Mark", offeredMark, "Cells", board.CellNames(board.Offered))
	}
	if len(board.Forbidden) > 0 {
		c.Say("console.forbidden", "Mark", forbiddenMark, "Cells", board.CellNames(board.Forbidden))
	}
}

func (c *Console) picture(lines []string) {
	for index, line := range lines {
		lines[index] = strings.TrimRight(line, " ")
	}
	c.Print(slices.Concat([]string{""}, lines, []string{""})...)
}

// glyph is the one character that stands for a cell.
func (c *Console) glyph(board view.Board, cell int) string {
	piece := board.Cells[cell]
	switch {
	case piece != 0 && slices.Contains(board.Line, cell):
		return c.paint(pieceInk(board, piece)+inverse, board.Letters[piece-1:piece])
	case piece != 0:
		return c.paint(pieceInk(board, piece), board.Letters[piece-1:piece])
	case slices.Contains(board.Forbidden, cell):
		return c.paint(warning, forbiddenMark)
	case slices.Contains(board.Offered, cell):
		return c.paint(pieceInk(board, int(board.Turn)), offeredMark)
	case board.Style == family.Marks:
		return " "
	case slices.Contains(board.MarkedCells(), cell):
		return c.paint(good, legalMark)
	}
	return c.paint(faint, ".")
}

// explainLetters says which colours X and O stand for, where the pieces go by their colours.
func (c *Console) explainLetters(rules game.Rules) {
	if !c.Speak && slices.Equal(games.Of(rules).Look.Colours, family.BlackAndWhite) {
		c.Say("console.letters")
	}
}

func pieceInk(board view.Board, piece int) ink {
	if board.Style == family.Marbles {
		return []ink{red, strong, blue}[piece-1]
	}
	return []ink{red, cyan}[piece-1]
}

func isLast(board view.Board, cell int) bool { return board.Last != nil && board.Last.Cell == cell }

// bracketed is a cell three characters wide, in brackets if it took the last move.
func (c *Console) bracketed(board view.Board, cell int) string {
	if isLast(board, cell) {
		return "(" + c.glyph(board, cell) + ")"
	}
	return " " + c.glyph(board, cell) + " "
}

// rowsFromTop lists a flat board's rows in the order in which they are drawn.
func rowsFromTop(board view.Board) []int {
	rows := make([]int, board.Rows)
	for index := range rows {
		rows[index] = index
	}
	if board.BottomUp {
		slices.Reverse(rows)
	}
	return rows
}

func (c *Console) columnLetters(board view.Board, gap string) string {
	letters := strings.Split("abcdefghijklmnopqrstuvwxyz"[:board.Columns], "")
	return c.paint(faint, strings.Join(letters, gap))
}

// columnNumbers heads the columns for those who enter a row and a column.
// A number that would touch the one before it goes on a line above.
func (c *Console) columnNumbers(board view.Board, indent, cellWidth int) []string {
	var upper, lower string
	for column := range board.Columns {
		line, x := &lower, indent+column*cellWidth
		if len(lower) >= x {
			line = &upper
		}
		*line = fmt.Sprintf("%-*s%d", x, *line, column+1)
	}
	if upper == "" {
		return []string{c.paint(faint, lower)}
	}
	return []string{c.paint(faint, upper), c.paint(faint, lower)}
}

func (c *Console) rowNumber(row int) string { return c.paint(faint, fmt.Sprintf("%3d", row+1)) }

// drawLined draws the ruled board of tic-tac-toe.
func (c *Console) drawLined(board view.Board, cell func(int) string) []string {
	rule := "     " + c.paint(faint, strings.Repeat("---+", board.Columns-1)+"---")
	lines := []string{"      " + c.columnLetters(board, "   ")}
	for index, row := range rowsFromTop(board) {
		if index > 0 {
			lines = append(lines, rule)
		}
		cells := make([]string, board.Columns)
		for column := range cells {
			cells[column] = cell(row*board.Columns + column)
		}
		lines = append(lines, c.rowNumber(row)+"  "+strings.Join(cells, c.paint(faint, "|")))
	}
	return lines
}

// drawDotted draws a board of stones or discs. The brackets of the last move
// take the place of the gaps beside it.
func (c *Console) drawDotted(board view.Board) []string {
	letters := "     " + c.columnLetters(board, " ")
	lines := []string{letters}
	for _, row := range rowsFromTop(board) {
		line, gap := c.rowNumber(row)+" ", " "
		for column := range board.Columns {
			cell := row*board.Columns + column
			if isLast(board, cell) {
				line, gap = line+"("+c.glyph(board, cell), ")"
			} else {
				line, gap = line+gap+c.glyph(board, cell), " "
			}
		}
		lines = append(lines, line+gap+" "+c.paint(faint, strconv.Itoa(row+1)))
	}
	return append(lines, letters)
}

// explainEntry tells how a move is typed.
func (c *Console) explainEntry(position game.Position) {
	board := view.Of(position)
	c.Tell(entryHelp(position.Rules()))
	switch {
	case c.Speak:
	case board.Style == family.Marbles:
		c.picture(c.drawCube(func(cell int) string { return strings.ReplaceAll(board.CellName(cell), " ", "") }))
	case notation.HasCellNumbers(position.Rules().Board()):
		c.picture(c.drawLined(board, func(cell int) string { return " " + strconv.Itoa(cell+1) + " " }))
	}
}

func entryHelp(rules game.Rules) words.Message {
	switch board := rules.Board(); {
	case board.Layers > 1:
		return words.New("console.entry.cube")
	case notation.HasCellNumbers(board):
		return words.New("console.entry.numbers")
	}
	return words.New("console.entry.grid")
}
