package diagram

import (
	"strconv"

	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/formats/picture"
)

// drawCell draws a cell's piece with one thing on it: its labels, or else its number, or else the last move's dot.
func (c *canvas) drawCell(cell int, centre point, radius float64) {
	if c.isStencil {
		c.slot(cell, centre, radius)
		return
	}
	piece, labels := c.board.Cells[cell], c.labelsOn(cell)
	if piece == 0 {
		c.drawLabelsOnBoard(labels, centre, radius)
		return
	}
	c.piece(centre, radius, piece)
	on, isMark := c.materialOf(piece), c.board.Style == family.Marks
	if isMark {
		// Nothing can be read across a mark, so it is written in the cell's corner.
		centre, radius, on = centre.Plus(radius*1.18, radius*1.18), radius*0.42, material{ink: c.ink, accent: c.ink}
	}
	switch {
	case len(labels) > 0:
		c.drawLabels(labels, centre, radius, on.ink)
	case c.numbers != nil && c.numbers[cell] > 0:
		number := picture.Text{At: centre, Anchor: picture.Middle, Colour: on.ink, Text: strconv.Itoa(c.numbers[cell])}
		if number.Size = radius * min(1.05, 2.5/float64(len(number.Text))); c.isLast(cell) {
			number.Colour, number.IsBold = on.accent, true
		}
		c.write(number)
	case c.isLast(cell) && !isMark:
		c.dot(centre, radius*0.2, on.accent)
	}
}

func (c *canvas) materialOf(piece int) material {
	if c.board.Style == family.Discs {
		return c.discs[c.board.Letters[piece-1]]
	}
	return c.stones[c.board.Letters[piece-1]]
}

func (c *canvas) piece(centre point, radius float64, piece int) {
	switch isMark := c.board.Style == family.Marks; {
	case isMark && piece == 2:
		c.ring(centre, radius*0.85, c.nought, radius*0.28)
	case isMark:
		c.cross(centre, radius*0.78, c.signal, radius*0.28)
	default:
		if c.style == inColour {
			c.dot(centre.Plus(radius*0.05, radius*0.1), radius, c.shadow)
		}
		c.dot(centre, radius, c.materialOf(piece).fill)
		c.ring(centre, radius, c.rim, c.rimWidth)
	}
}
