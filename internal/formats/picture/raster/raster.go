// Package raster paints a picture as a PNG. It brings fonts and a text shaper, so only the
// command line imports it: a browser paints the SVG itself.
package raster

import (
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/picture"
)

// A picture has twice the pixels of its size, so that it is sharp in print, unless a side would have more than maxSide.
const (
	maxScale = 2
	maxSide  = 4096
)

// WritePNG warns of letters that it leaves out because no font has them.
func WritePNG(out io.Writer, drawn picture.Picture) (warnings []words.Message, err error) {
	scale := min(maxScale, maxSide/max(drawn.Width, drawn.Height))
	size := image.Rect(0, 0, int(math.Round(drawn.Width*scale)), int(math.Round(drawn.Height*scale)))
	p := painter{image: image.NewRGBA(size), scale: scale}
	if p.setter, err = newSetter(); err != nil {
		return nil, err
	}
	p.paint(drawn.Shapes, picture.Point{})
	for _, text := range p.setter.missing {
		warnings = append(warnings, words.New("diagram.no-font", "Text", words.Excerpt(text)))
	}
	return warnings, png.Encode(out, p.image)
}

type painter struct {
	image      *image.RGBA
	scale      float64
	setter     *setter
	rasterizer vector.Rasterizer
}

func (p *painter) paint(shapes []picture.Shape, offset picture.Point) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case picture.Group:
			p.paint(s.Shapes, offset.Plus(s.Offset.X, s.Offset.Y))
		case picture.Box:
			p.fill(s.Fill, offset, boxOutline(s))
		case picture.Oval:
			p.fill(s.Fill, offset, arc(s.Centre, s.RadiusX, s.RadiusY, 0, 2*math.Pi))
		case picture.Ring:
			outer, inner := s.Radius+s.Width/2, s.Radius-s.Width/2
			p.fill(s.Colour, offset, arc(s.Centre, outer, outer, 0, 2*math.Pi), arc(s.Centre, inner, inner, 0, -2*math.Pi))
		case picture.Line:
			p.fill(s.Colour, offset, lineOutline(s))
		case picture.Polygon:
			p.fill(s.Fill, offset, s.Corners)
		case picture.Text:
			p.fill(s.Colour, offset, p.setter.outlines(s)...)
		}
	}
}

// fill paints what the outlines enclose. One that runs the other way round cuts a hole.
func (p *painter) fill(paint picture.Paint, offset picture.Point, outlines ...outline) {
	if len(outlines) == 0 {
		return
	}
	toPixels := func(at picture.Point) picture.Point {
		return picture.At((at.X+offset.X)*p.scale, (at.Y+offset.Y)*p.scale)
	}
	low, high := extent(outlines)
	low, high = toPixels(low), toPixels(high)
	area := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y))).Intersect(p.image.Rect)
	if area.Empty() {
		return
	}
	p.rasterizer.Reset(area.Dx(), area.Dy())
	for _, corners := range outlines {
		to := p.rasterizer.MoveTo
		for _, corner := range corners {
			at := toPixels(corner)
			to(float32(at.X-float64(area.Min.X)), float32(at.Y-float64(area.Min.Y)))
			to = p.rasterizer.LineTo
		}
		p.rasterizer.ClosePath()
	}
	mask := image.NewAlpha(p.rasterizer.Bounds())
	p.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(p.image, area, imageOf(paint, area, low, high), area.Min, mask, image.Point{}, draw.Over)
}
