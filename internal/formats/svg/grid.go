package svg

import (
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// grid places the cells of a flat board in the middle of its square.
type grid struct {
	board view.Board
	// corner is the top left of the cells, and step the side of one.
	corner              point
	step, width, height float64
}

// rim is the room around the cells, where the axes are labelled.
const rim = 28.0

func gridOf(board view.Board) grid {
	const margin = 20.0
	step := (side - 2*(margin+rim)) / float64(max(board.Columns, board.Rows))
	width, height := step*float64(board.Columns), step*float64(board.Rows)
	return grid{board, point{(side - width) / 2, (side - height) / 2}, step, width, height}
}

func (g grid) centre(cell int) point {
	column, row := cell%g.board.Columns, cell/g.board.Columns
	if g.board.BottomUp {
		row = g.board.Rows - 1 - row
	}
	return point{g.corner.x + (float64(column)+0.5)*g.step, g.corner.y + (float64(row)+0.5)*g.step}
}

// drawFrame lays the board down and labels its axes.
func (c *canvas) drawFrame(g grid, fill, labels string) {
	c.rectangle(g.corner.x-rim, g.corner.y-rim, g.width+2*rim, g.height+2*rim, 12, fill)
	size, labelsY := min(15, g.step*0.62), g.corner.y-rim/2
	if g.board.BottomUp {
		labelsY = g.corner.y + g.height + rim/2
	}
	for column := range g.board.Columns {
		c.label(point{g.centre(column).x, labelsY}, size, labels, string(rune('a'+column)))
	}
	for row := range g.board.Rows {
		c.label(point{g.corner.x - rim/2, g.centre(row * g.board.Columns).y}, size, labels, strconv.Itoa(row+1))
	}
}

// drawBorders draws the lines between the cells.
func (c *canvas) drawBorders(g grid, colour string, width float64) {
	for column := 1; column < g.board.Columns; column++ {
		x := g.corner.x + float64(column)*g.step
		c.line(point{x, g.corner.y}, point{x, g.corner.y + g.height}, colour, width)
	}
	for row := 1; row < g.board.Rows; row++ {
		y := g.corner.y + float64(row)*g.step
		c.line(point{g.corner.x, y}, point{g.corner.x + g.width, y}, colour, width)
	}
}

func (c *canvas) drawPieces(g grid, radius float64) {
	for cell, piece := range c.board.Cells {
		if piece != 0 {
			c.piece(g.centre(cell), radius*g.step, piece)
		}
	}
	arm := g.step * 0.18
	for _, cell := range c.board.Forbidden {
		at := g.centre(cell)
		c.line(point{at.x - arm, at.y - arm}, point{at.x + arm, at.y + arm}, signal, arm/2)
		c.line(point{at.x + arm, at.y - arm}, point{at.x - arm, at.y + arm}, signal, arm/2)
	}
}

func (c *canvas) drawMarks() {
	g := gridOf(c.board)
	c.drawFrame(g, "#fffdf8", muted)
	for cell := range c.board.Cells {
		at, half := g.centre(cell), g.step*0.44
		if slices.Contains(c.board.Line, cell) {
			c.rectangle(at.x-half, at.y-half, 2*half, 2*half, half/4, "#f3dc9f")
		} else if c.board.Last != nil && c.board.Last.Cell == cell {
			c.rectangle(at.x-half, at.y-half, 2*half, 2*half, half/4, "#efe9dc")
		}
	}
	c.drawBorders(g, ink, max(1, g.step/32))
	c.drawPieces(g, 0.3)
}

func (c *canvas) drawDiscs() {
	const seam = "#0f4029"
	g := gridOf(c.board)
	c.drawFrame(g, "#3b2a1e", "#e9dcc3")
	c.rectangle(g.corner.x, g.corner.y, g.width, g.height, 2, "url(#felt)")
	c.drawBorders(g, seam, 1.5)
	for _, across := range []float64{2, 6} {
		for _, down := range []float64{2, 6} {
			c.dot(point{g.corner.x + across*g.step, g.corner.y + down*g.step}, 4, seam)
		}
	}
	c.drawPieces(g, 0.41)
	if last := c.board.Last; last != nil {
		c.dot(g.centre(last.Cell), g.step*0.08, signal)
	}
}

// drawStones numbers the stones in the order of play, as printed games do.
func (c *canvas) drawStones(moves []game.Move) {
	const engraving = "#5d4320"
	g, columns, rows := gridOf(c.board), c.board.Columns, c.board.Rows
	c.drawFrame(g, "url(#wood)", engraving)
	for column := range columns {
		c.line(g.centre(column), g.centre((rows-1)*columns+column), engraving, 1)
	}
	for row := range rows {
		c.line(g.centre(row*columns), g.centre((row+1)*columns-1), engraving, 1)
	}
	for _, cell := range starPoints(columns, rows) {
		c.dot(g.centre(cell), min(4, g.step*0.1), engraving)
	}
	c.drawPieces(g, 0.46)
	for _, cell := range c.board.Line {
		c.ring(g.centre(cell), g.step*0.46, signal, g.step*0.08)
	}
	for ply, move := range moves {
		column, row, _ := notation.GridPoint(move)
		cell, number := row*columns+column, strconv.Itoa(ply+1)
		colour := [...]string{1: "#fff", 2: ink}[c.board.Cells[cell]]
		if ply == len(moves)-1 {
			colour = [...]string{1: brass, 2: signal}[c.board.Cells[cell]]
		}
		c.label(g.centre(cell), g.step*min(0.44, 1.1/float64(len(number))), colour, number)
	}
}

func starPoints(columns, rows int) []int {
	var cells []int
	if columns%2 == 1 && rows%2 == 1 {
		cells = append(cells, rows/2*columns+columns/2)
	}
	if inset := min(3, min(columns, rows)/4); inset >= 2 {
		for _, row := range []int{inset, rows - 1 - inset} {
			cells = append(cells, row*columns+inset, row*columns+columns-1-inset)
		}
	}
	return cells
}
