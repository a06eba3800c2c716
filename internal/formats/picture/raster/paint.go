package raster

import (
	"image"
	"image/color"
	"math"

	"github.com/parlor-games/parlor/internal/formats/picture"
)

// imageOf gives a paint's colours over an area, for a shape that reaches from low to high.
func imageOf(paint picture.Paint, area image.Rectangle, low, high picture.Point) image.Image {
	gradient, isGradient := paint.(*picture.Gradient)
	if !isGradient {
		colour, _ := paint.(picture.Colour)
		return image.NewUniform(channels(colour))
	}
	shaded := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			shaded.SetRGBA(x, y, shade(gradient, (float64(x)+0.5-low.X)/(high.X-low.X), (float64(y)+0.5-low.Y)/(high.Y-low.Y)))
		}
	}
	return shaded
}

func channels(colour picture.Colour) color.NRGBA {
	return color.NRGBA{R: uint8(colour >> 16), G: uint8(colour >> 8), B: uint8(colour), A: ^uint8(colour >> 24)}
}

func shade(gradient *picture.Gradient, x, y float64) color.RGBA {
	focus, stops := gradient.Focus, gradient.Stops
	along := (x*focus.X + y*focus.Y) / (focus.X*focus.X + focus.Y*focus.Y)
	if gradient.Radius > 0 {
		along = math.Hypot(x-focus.X, y-focus.Y) / gradient.Radius
	}
	along = min(max(along, 0), 1)
	for along > stops[1].Offset {
		stops = stops[1:]
	}
	share := (along - stops[0].Offset) / (stops[1].Offset - stops[0].Offset)
	mix := func(from, to uint8) uint8 { return uint8(float64(from)*(1-share) + float64(to)*share + 0.5) }
	from, to := channels(stops[0].Colour), channels(stops[1].Colour)
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}
