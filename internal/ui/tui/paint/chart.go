package paint

import (
	"math"
	"strings"

	"github.com/parlor-games/parlor/internal/formats/view"
)

// Bar fills a share of the area's first line.
func (a Area) Bar(share float64) {
	theme := a.canvas.theme
	filled := min(max(int(math.Round(share*float64(a.Width()))), 0), a.Width())
	a.put(0, 0, strings.Repeat(theme.Glyphs.Full, filled), theme.Accent)
	a.put(filled, 0, strings.Repeat(theme.Glyphs.Empty, a.Width()-filled), theme.Border)
}

// Shares divides the first line among the seats, each in the colour or letter of its pieces.
func (a Area) Shares(board view.Board, shares []float64) {
	d := drawing{Scene: Scene{Board: board}, theme: a.canvas.theme, surface: surfaceOf(board.Style)}
	x, sum := 0, 0.0
	for index, share := range shares {
		text, ink := board.Letters[index:index+1], Ink{Text: d.pieceColour(index + 1), Ground: d.ground(spot{}, 0)}
		if d.theme.coloured() && !d.theme.ASCII {
			text = "━"
		}
		sum += share
		x = a.put(x, 0, strings.Repeat(text, max(int(math.Round(sum*float64(a.Width())))-x, 0)), ink)
	}
}

// Point is one position of a graph.
type Point struct {
	// Share runs from 0 to 1.
	Share  float64
	Proved bool
	// Flag, if not empty, is one character to set under the point.
	Flag Passage
}

// Graph draws points as columns over a line of flags, with the current one
// picked out. Where they outnumber the columns, a column shows its weightiest.
func (a Area) Graph(points []Point, current int, choose func(index int)) {
	theme, lines := a.canvas.theme, a.Height()-1
	for x := range a.Width() {
		from := x * len(points) / a.Width()
		shown := from
		for index := from; index < (x+1)*len(points)/a.Width(); index++ {
			if index == current || (shown != current && points[index].Flag.Text != "") {
				shown = index
			}
		}
		point, ink := points[shown], theme.Muted
		if point.Proved {
			ink = Ink{}
		}
		if shown == current {
			ink, point.Flag = theme.Accent, Passage{theme.Glyphs.Up, theme.Accent.Strong()}
		}
		if x == 0 || (x-1)*len(points)/a.Width() != from {
			a.put(x, lines, point.Flag.Text, point.Flag.Ink)
		}
		a.column(x, lines, point, ink)
		a.Part(x, 0, 1, a.Height()).OnClick(func() { choose(shown) })
	}
}

func (a Area) column(x, lines int, point Point, ink Ink) {
	theme := a.canvas.theme
	// A lost position keeps a sliver, so that the graph has no holes.
	eighths := max(int(math.Round(point.Share*float64(8*lines))), 1)
	for line := range lines {
		filled := min(max(eighths-8*line, 0), 8)
		text := rising[filled]
		switch {
		case !theme.ASCII || filled == 0:
		case filled < 4:
			text = "_"
		case point.Proved:
			text = "#"
		default:
			text = ":"
		}
		a.put(x, lines-1-line, text, ink)
	}
}
