// Package picture is a drawing as a list of shapes. It writes them as SVG, and package raster as PNG.
package picture

// Picture is measured in the pixels of an ordinary screen, from its top left corner.
type Picture struct {
	Width, Height float64
	// Shapes are drawn in order, each over those before it.
	Shapes []Shape
}

// Point is a place in a picture.
type Point struct{ X, Y float64 }

// At is the point of these coordinates.
func At(x, y float64) Point { return Point{x, y} }

// Plus is the point that lies so far to the right and down.
func (p Point) Plus(right, down float64) Point { return Point{p.X + right, p.Y + down} }

// Shape is one of the types below.
type Shape interface{ writeSVG(out *svgWriter) }

// Box is a rectangle whose corners are rounded by Radius.
type Box struct {
	Corner                Point
	Width, Height, Radius float64
	Fill                  Paint
}

// Oval is a filled ellipse.
type Oval struct {
	Centre           Point
	RadiusX, RadiusY float64
	Fill             Paint
}

// Ring is the outline of a circle.
type Ring struct {
	Centre        Point
	Radius, Width float64
	Colour        Colour
}

// Line has round ends.
type Line struct {
	From, To Point
	Width    float64
	Colour   Colour
}

// Polygon is filled, and has no outline.
type Polygon struct {
	Corners []Point
	Fill    Paint
}

// Text is one line in a font without serifs. At is on its baseline.
type Text struct {
	At     Point
	Anchor Anchor
	Size   float64
	IsBold bool
	Colour Colour
	Text   string
}

// Anchor tells which part of a text is at its point.
type Anchor int

// The anchors, from left to right.
const (
	Start Anchor = iota
	Middle
	End
)

// Group moves its shapes by Offset. Its title is for those who cannot see it.
type Group struct {
	Title  string
	Offset Point
	Shapes []Shape
}

// Markup goes into an SVG as it is, and is missing from a PNG.
type Markup string

// Paint is a [Colour] or a *[Gradient].
type Paint interface {
	writeAttribute(out *svgWriter, name string)
}

// Colour is 0xRRGGBB. A top byte makes it transparent by that much.
type Colour uint32

// Faded is the colour with an opacity from 0 to 1.
func (c Colour) Faded(opacity float64) Colour { return c&0xffffff | Colour(255*(1-opacity))<<24 }

// Gradient is measured in the box around its shape, from (0, 0) to (1, 1).
type Gradient struct {
	// Name is its id in an SVG.
	Name string
	// Without a radius it runs from the box's corner to Focus. With one, it runs outwards from Focus.
	Focus  Point
	Radius float64
	// Stops run from 0 to 1.
	Stops []Stop
}

// Stop is the colour at one place along a gradient.
type Stop struct {
	Offset float64
	Colour Colour
}
