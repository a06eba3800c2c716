package svg

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Stencil is an empty board for a page's script to fill in. Cell N, from 0, is the element
// <use id="cell-N">, which shows a piece P when its href is "#piece-P". The element
// "#last" is a mark that takes a cell's x and y.
func Stencil(position game.Position) []byte {
	c := &canvas{board: view.Of(position), isStencil: true}
	c.board.Line, c.board.Forbidden = nil, nil
	for cell := range c.board.Cells {
		c.board.Cells[cell] = cell + 1
	}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %[1]g" aria-hidden="true" font-family="system-ui, sans-serif" text-anchor="middle">`, side)
	c.WriteString(definitions)
	c.rectangle(0, 0, side, side, 18, paper)
	c.drawBoard(nil)
	c.isStencil = false
	c.printf(`<circle id="last" r="%.1f" fill="%s" visibility="hidden"/><defs>`, c.radius/4, brass)
	for piece := range c.board.Letters {
		c.printf(`<g id="piece-%d">`, piece+1)
		c.piece(point{}, c.radius, piece+1)
		c.printf(`</g>`)
	}
	c.printf(`</defs></svg>`)
	return c.Bytes()
}

// slot stands where a piece would be drawn. A stencil's cells hold their own numbers, from 1.
func (c *canvas) slot(centre point, radius float64, number int) {
	c.radius = radius
	c.printf(`<use id="cell-%d" x="%.1f" y="%.1f"/>`, number-1, centre.x, centre.y)
}
