package diagram

import (
	"fmt"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/picture"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Stencil is the SVG of an empty board, for a page's script to fill in. Cell N, from 0, is the element
// <use id="cell-N">, which shows a piece P when its href is "#piece-P". The element
// "#last" is a mark that takes a cell's x and y.
func Stencil(position game.Position) []byte {
	c := newCanvas(view.Of(position), inColour)
	c.isStencil, c.board.Line, c.board.Forbidden = true, nil, nil
	// A slot lies where a piece would.
	for cell := range c.board.Cells {
		c.board.Cells[cell] = 1
	}
	c.box(point{}, side, side, 18, c.paper)
	c.drawBoard()
	c.markup(`<circle id="last" r="%.1f" fill="#%06x" visibility="hidden"/><defs>`, c.radius/4, brass)
	for piece := range c.board.Letters {
		c.markup(`<g id="piece-%d">`, piece+1)
		c.piece(point{}, c.radius, piece+1)
		c.markup(`</g>`)
	}
	c.markup(`</defs>`)
	return picture.Picture{Width: side, Height: side, Shapes: c.shapes}.SVG()
}

func (c *canvas) markup(format string, args ...any) {
	c.add(picture.Markup(fmt.Sprintf(format, args...)))
}

func (c *canvas) slot(cell int, centre point, radius float64) {
	c.radius = radius
	c.markup(`<use id="cell-%d" x="%.1f" y="%.1f"/>`, cell, centre.X, centre.Y)
}
