package diagram

import (
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/internal/formats/picture"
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
	return picture.At(side/2+(x-1)*acrossStep+(y-1)*depthShift, side/2-4+(z-1)*shelfDrop-(y-1)*depthRise)
}

func cellInCube(cell int) point { return inCube(float64(cell%3), float64(cell/3%3), float64(cell/9)) }

func (c *canvas) drawCube() {
	for _, corner := range [][2]float64{{-0.5, 2.5}, {2.5, 2.5}, {-0.5, -0.5}, {2.5, -0.5}} {
		c.line(inCube(corner[0], corner[1], 0), inCube(corner[0], corner[1], 2), c.post, 2)
	}
	for layer := range 3 {
		c.drawShelf(float64(layer))
	}
	const lift = marbleRadius * 0.55
	if line := c.board.Line; len(line) > 0 {
		c.line(cellInCube(slices.Min(line)).Plus(0, -lift), cellInCube(slices.Max(line)).Plus(0, -lift), c.signal, 5)
	}
	// Each shelf is filled from the back, so that nearer marbles cover farther ones.
	for cell, piece := range slices.Backward(c.board.Cells) {
		at := cellInCube(cell)
		if c.style == inColour {
			c.add(picture.Oval{Centre: at.Plus(0, 4), RadiusX: 19, RadiusY: 8, Fill: c.engraving.Faded(0.3)})
		}
		if piece != 0 {
			at.Y -= lift
		}
		c.drawCell(cell, at, marbleRadius)
		if slices.Contains(c.board.Line, cell) {
			c.ring(at, marbleRadius+4, c.signal, 3)
		}
	}
	c.drawAxes()
}

func (c *canvas) drawShelf(z float64) {
	frontLeft, frontRight, backRight, backLeft := inCube(-0.5, -0.5, z), inCube(2.5, -0.5, z), inCube(2.5, 2.5, z), inCube(-0.5, 2.5, z)
	top := []point{frontLeft, frontRight, backRight, backLeft}
	if c.style == inColour {
		const thickness = 8
		edge := []point{frontLeft, frontRight, backRight, backRight.Plus(0, thickness), frontRight.Plus(0, thickness), frontLeft.Plus(0, thickness)}
		c.add(picture.Polygon{Corners: edge, Fill: c.edge})
	}
	c.add(picture.Polygon{Corners: top, Fill: c.wood})
	if c.style != inColour {
		c.outline(c.edge, 2, top...)
	}
	for _, between := range []float64{0.5, 1.5} {
		c.line(inCube(between, -0.5, z), inCube(between, 2.5, z), c.slat, 1)
		c.line(inCube(-0.5, between, z), inCube(2.5, between, z), c.slat, 1)
	}
}

func (c *canvas) drawAxes() {
	for index := range 3 {
		along, number := float64(index), strconv.Itoa(index)
		c.writeCentred(inCube(along, -0.5, 2).Plus(0, 24), 15, c.muted, "x "+number)
		c.writeCentred(inCube(2.5, along, 2).Plus(32, 12), 15, c.muted, "y "+number)
		c.writeCentred(inCube(-0.5, -0.5, along).Plus(-26, 0), 15, c.muted, "z "+number)
	}
}
