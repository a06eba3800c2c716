package svg

import (
	"slices"
	"strconv"
)

// The cube is a slanted box of three shelves, so far apart that no marble hides another.
const (
	acrossStep   = 108.0
	depthShift   = 46.0
	depthRise    = 45.0
	shelfDrop    = 176.0
	marbleRadius = 25.0
)

// inCube places x (left to right), y (front to back) and z (top to bottom) on the card.
func inCube(x, y, z float64) point {
	return point{side/2 + (x-1)*acrossStep + (y-1)*depthShift, side/2 - 4 + (z-1)*shelfDrop - (y-1)*depthRise}
}

func cellInCube(cell int) point { return inCube(float64(cell%3), float64(cell/3%3), float64(cell/9)) }

func (c *canvas) drawCube() {
	const post = "#b99a68"
	for _, corner := range []point{{-0.5, 2.5}, {2.5, 2.5}, {-0.5, -0.5}, {2.5, -0.5}} {
		c.line(inCube(corner.x, corner.y, 0), inCube(corner.x, corner.y, 2), post, 2)
	}
	for layer := range 3 {
		c.drawShelf(float64(layer))
	}
	const lift = marbleRadius * 0.55
	if line := c.board.Line; len(line) > 0 {
		from, to := cellInCube(slices.Min(line)), cellInCube(slices.Max(line))
		c.line(point{from.x, from.y - lift}, point{to.x, to.y - lift}, signal, 5)
	}
	// Each shelf is filled from the back, so that nearer marbles cover farther ones.
	for cell, piece := range slices.Backward(c.board.Cells) {
		at := cellInCube(cell)
		c.printf(`<ellipse cx="%.1f" cy="%.1f" rx="19" ry="8" fill="#5d4320" opacity=".3"/>`, at.x, at.y+4)
		if at.y -= lift; piece != 0 {
			c.piece(at, marbleRadius, piece)
		}
		if slices.Contains(c.board.Line, cell) {
			c.ring(at, marbleRadius+3, signal, 3)
		}
		if c.board.Last != nil && c.board.Last.Cell == cell {
			c.dot(at, 5, brass)
		}
	}
	c.drawAxes()
}

func (c *canvas) drawShelf(z float64) {
	const thickness = 8
	frontLeft, frontRight, backRight, backLeft := inCube(-0.5, -0.5, z), inCube(2.5, -0.5, z), inCube(2.5, 2.5, z), inCube(-0.5, 2.5, z)
	below := func(at point) point { return point{at.x, at.y + thickness} }
	c.polygon("#a97c3c", frontLeft, frontRight, backRight, below(backRight), below(frontRight), below(frontLeft))
	c.polygon("url(#wood)", frontLeft, frontRight, backRight, backLeft)
	for _, between := range []float64{0.5, 1.5} {
		c.line(inCube(between, -0.5, z), inCube(between, 2.5, z), "#b98d48", 1)
		c.line(inCube(-0.5, between, z), inCube(2.5, between, z), "#b98d48", 1)
	}
}

func (c *canvas) polygon(fill string, corners ...point) {
	outline := ""
	for _, corner := range corners {
		outline += strconv.FormatFloat(corner.x, 'f', 1, 64) + "," + strconv.FormatFloat(corner.y, 'f', 1, 64) + " "
	}
	c.printf(`<polygon points="%s" fill="%s"/>`, outline, fill)
}

func (c *canvas) drawAxes() {
	for index := range 3 {
		along, number := float64(index), strconv.Itoa(index)
		x, y, z := inCube(along, -0.5, 2), inCube(2.5, along, 2), inCube(-0.5, -0.5, along)
		c.label(point{x.x, x.y + 24}, 15, muted, "x "+number)
		c.label(point{y.x + 32, y.y + 12}, 15, muted, "y "+number)
		c.label(point{z.x - 26, z.y}, 15, muted, "z "+number)
	}
}
