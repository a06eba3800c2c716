package diagram

import (
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/internal/formats/picture"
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
	return grid{board, picture.At((side-width)/2, (side-height)/2), step, width, height}
}

func (g grid) centre(cell int) point {
	column, row := cell%g.board.Columns, cell/g.board.Columns
	if g.board.BottomUp {
		row = g.board.Rows - 1 - row
	}
	return g.corner.Plus((float64(column)+0.5)*g.step, (float64(row)+0.5)*g.step)
}

// border goes round the cells, so far inside their edge.
func (g grid) border(inset float64) []point {
	right, bottom := g.width-inset, g.height-inset
	return []point{g.corner.Plus(inset, inset), g.corner.Plus(right, inset), g.corner.Plus(right, bottom), g.corner.Plus(inset, bottom)}
}

// drawFrame lays the board down and labels its axes.
func (c *canvas) drawFrame(g grid, fill picture.Paint, ink picture.Colour) {
	c.box(g.corner.Plus(-rim, -rim), g.width+2*rim, g.height+2*rim, 12, fill)
	size, lettersY := min(15, g.step*0.62), g.corner.Y-rim/2
	if g.board.BottomUp {
		lettersY = g.corner.Y + g.height + rim/2
	}
	for column := range g.board.Columns {
		c.writeCentred(picture.At(g.centre(column).X, lettersY), size, ink, string(rune('a'+column)))
	}
	for row := range g.board.Rows {
		c.writeCentred(picture.At(g.corner.X-rim/2, g.centre(row*g.board.Columns).Y), size, ink, strconv.Itoa(row+1))
	}
}

// drawSeams draws the lines between the cells.
func (c *canvas) drawSeams(g grid, colour picture.Colour, width float64) {
	for column := 1; column < g.board.Columns; column++ {
		top := g.corner.Plus(float64(column)*g.step, 0)
		c.line(top, top.Plus(0, g.height), colour, width)
	}
	for row := 1; row < g.board.Rows; row++ {
		left := g.corner.Plus(0, float64(row)*g.step)
		c.line(left, left.Plus(g.width, 0), colour, width)
	}
}

// drawCells takes the radius of a piece as a share of a cell's side.
func (c *canvas) drawCells(g grid, radius float64) {
	for _, cell := range c.board.Forbidden {
		c.cross(g.centre(cell), g.step*0.18, c.signal, g.step*0.09)
	}
	for cell := range c.board.Cells {
		c.drawCell(cell, g.centre(cell), radius*g.step)
	}
}

func (c *canvas) drawMarks() {
	g := gridOf(c.board)
	c.drawFrame(g, c.sheet, c.muted)
	for cell := range c.board.Cells {
		half := g.step * 0.44
		if corner := g.centre(cell).Plus(-half, -half); slices.Contains(c.board.Line, cell) {
			c.box(corner, 2*half, 2*half, half/4, c.won)
		} else if c.isLast(cell) {
			c.box(corner, 2*half, 2*half, half/4, c.recent)
		}
	}
	c.drawSeams(g, c.ink, max(1, g.step/32))
	c.drawCells(g, 0.3)
}

func (c *canvas) drawDiscs() {
	g := gridOf(c.board)
	c.drawFrame(g, c.frame, c.frameInk)
	c.box(g.corner, g.width, g.height, 0, c.felt)
	c.drawSeams(g, c.seam, 1.5)
	c.outline(c.seam, 2.5, g.border(0)...)
	for _, across := range []float64{2, 6} {
		for _, down := range []float64{2, 6} {
			c.dot(g.corner.Plus(across*g.step, down*g.step), 4, c.seam)
		}
	}
	c.drawCells(g, 0.41)
}

func (c *canvas) drawStones() {
	g, columns, rows := gridOf(c.board), c.board.Columns, c.board.Rows
	c.drawFrame(g, c.wood, c.engraving)
	for column := range columns {
		c.line(g.centre(column), g.centre((rows-1)*columns+column), c.engraving, 1)
	}
	for row := range rows {
		c.line(g.centre(row*columns), g.centre((row+1)*columns-1), c.engraving, 1)
	}
	c.outline(c.engraving, 2, g.border(g.step/2)...)
	for _, cell := range starPoints(columns, rows) {
		c.dot(g.centre(cell), min(4, g.step*0.1), c.engraving)
	}
	c.drawCells(g, 0.46)
	for _, cell := range c.board.Line {
		if c.style == inColour {
			c.ring(g.centre(cell), g.step*0.46, c.signal, g.step*0.08)
		} else {
			c.ring(g.centre(cell), g.step*0.38, c.materialOf(c.board.Cells[cell]).ink, g.step*0.04)
		}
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
