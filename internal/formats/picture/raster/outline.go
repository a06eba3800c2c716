package raster

import (
	"math"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/picture"
)

// outline is a closed polygon. Curves are cut into pieces too short to be seen.
type outline = []picture.Point

// arc goes clockwise from an angle, or the other way if turn is negative.
func arc(centre picture.Point, radiusX, radiusY, from, turn float64) outline {
	pieces := math.Ceil(math.Abs(turn) * 16)
	corners := make(outline, int(pieces)+1)
	for index := range corners {
		sin, cos := math.Sincos(from + turn*float64(index)/pieces)
		corners[index] = centre.Plus(radiusX*cos, radiusY*sin)
	}
	return corners
}

func boxOutline(box picture.Box) (corners outline) {
	radius := box.Radius
	right, bottom := box.Width-radius, box.Height-radius
	for quarter, centre := range [][2]float64{{right, bottom}, {radius, bottom}, {radius, radius}, {right, radius}} {
		corners = append(corners, arc(box.Corner.Plus(centre[0], centre[1]), radius, radius, float64(quarter)*math.Pi/2, math.Pi/2)...)
	}
	return corners
}

func lineOutline(line picture.Line) outline {
	radius, heading := line.Width/2, math.Atan2(line.To.Y-line.From.Y, line.To.X-line.From.X)
	return slices.Concat(arc(line.To, radius, radius, heading-math.Pi/2, math.Pi), arc(line.From, radius, radius, heading+math.Pi/2, math.Pi))
}

// appendCurve goes on from the last corner along the Bézier curve of these further points.
func appendCurve(corners outline, controls outline) outline {
	const pieces = 8
	start := corners[len(corners)-1]
	for piece := 1.0; piece <= pieces; piece++ {
		points, share := append(outline{start}, controls...), piece/pieces
		for ; len(points) > 1; points = points[:len(points)-1] {
			for index, next := range points[1:] {
				points[index] = points[index].Plus((next.X-points[index].X)*share, (next.Y-points[index].Y)*share)
			}
		}
		corners = append(corners, points[0])
	}
	return corners
}

// extent gives the top left and the bottom right corner of the box around the outlines.
func extent(outlines []outline) (low, high picture.Point) {
	low, high = outlines[0][0], outlines[0][0]
	for _, corners := range outlines {
		for _, at := range corners {
			low, high = picture.At(min(low.X, at.X), min(low.Y, at.Y)), picture.At(max(high.X, at.X), max(high.Y, at.Y))
		}
	}
	return low, high
}
