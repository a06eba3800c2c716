package paint

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/formats/view"
)

const (
	side = 3
	// axisWidth holds "y=0" and a gap.
	axisWidth = 4
)

// cubeLayout places the three layers: one above the other and slanting away
// from the viewer, or flat and side by side. The back row of a layer is on top.
type cubeLayout struct {
	flat bool
	// height is the lines of one cell.
	height int
}

func (l cubeLayout) cellWidth() int {
	switch {
	case l.flat:
		return 2*l.height + 1
	case l.height == 1:
		return 5
	}
	return 3 * l.height
}

func (l cubeLayout) lines() int { return side * l.height }

// corner is where a line of a layer begins.
func (l cubeLayout) corner(z, line int) (x, y int) {
	if l.flat {
		return axisWidth + z*(side*l.cellWidth()+2), 1 + line
	}
	return axisWidth + l.lines() - line, z*(l.lines()+1) + line
}

func (l cubeLayout) size() (width, height int) {
	if l.flat {
		return axisWidth + side*(side*l.cellWidth()+2) - 2, l.lines() + 2
	}
	return axisWidth + l.lines() + side*l.cellWidth() + 1, side*(l.lines()+1) - 1
}

func (d drawing) layOutCube(a Area) cubeLayout {
	for _, flat := range []bool{d.Flat, !d.Flat} {
		for height := a.Height() / side; height > 0; height-- {
			layout := cubeLayout{flat, height}
			if width, height := layout.size(); width <= a.Width() && height <= a.Height() {
				return layout
			}
		}
	}
	return cubeLayout{flat: a.Width() > 3*a.Height(), height: 1}
}

func (d drawing) cube(whole Area) {
	layout := d.layOutCube(whole)
	width, height := layout.size()
	if !layout.flat {
		// The names of the layers, and the last line of numbers, take what room is left.
		width, height = width+max(whole.Measure(d.LayerNames[1]), whole.Measure(d.LayerNames[2])), height+1
	}
	a := whole.Centre(width, height)
	if !layout.flat {
		d.pillars(a, layout)
	}
	for z := range side {
		d.labelLayer(a, layout, z)
		for cell := z * side * side; cell < (z+1)*side*side; cell++ {
			d.cubeCell(a, layout, cell)
		}
	}
}

// pillars join the corners of the layers into one box.
func (d drawing) pillars(a Area, layout cubeLayout) {
	back, top := layout.corner(0, 0)
	front, _ := layout.corner(0, layout.lines()-1)
	across := side * layout.cellWidth()
	if d.theme.coloured() {
		back, front = back-layout.height/2, front+(layout.height-1)/2
	}
	for y := top; y < 2*(layout.lines()+1); y++ {
		for _, x := range []int{front - 1, front + across} {
			a.put(x, y+layout.lines(), d.theme.Glyphs.Border.Left, d.theme.Border)
		}
		a.put(back+across, y+1, d.theme.Glyphs.Border.Left, d.theme.Border)
	}
}

func (d drawing) labelLayer(a Area, layout cubeLayout, z int) {
	here, across := d.Cursor/(side*side) == z, side*layout.cellWidth()
	cursor, columnAxis, rowAxis := d.Orientation.Place(d.Board, d.Cursor), "x=", "y="
	if d.Orientation.sideways {
		columnAxis, rowAxis = rowAxis, columnAxis
	}
	for index := range side {
		x, y := layout.corner(z, layout.lines()-1)
		numbers := d.axes(image.Pt(index, index))
		name := []string{columnAxis, "", ""}[index] + strconv.Itoa(numbers.X)
		a.put(x+index*layout.cellWidth()+(layout.cellWidth()-len(name))/2, y+1, name, d.labelInk(here && cursor.X == index))
		if _, y = layout.corner(z, index*layout.height+layout.height/2); z == 0 || !layout.flat {
			a.put(0, y, rowAxis+strconv.Itoa(numbers.Y), d.labelInk((here || layout.flat) && cursor.Y == index))
		}
	}
	x, y := layout.corner(z, 0)
	if layout.flat {
		a.Part(x, 0, across, 1).Middle(0, shortName(a, d.LayerNames[z], z, across), d.labelInk(here))
		return
	}
	x += across + 2
	name := d.theme.Wrap(a.Width()-x, Passage{d.LayerNames[z], d.labelInk(here)})
	if a.Width()-x < len("bottom") || len(name) > 2 {
		name = []Passage{{"z=" + strconv.Itoa(z), d.labelInk(here)}}
	}
	a.Part(x, y+(layout.lines()-1)/2, a.Width()-x, 2).Lines(name)
	for line := range layout.lines() {
		if x, y := layout.corner(z, line); !d.theme.coloured() {
			a.put(x-1, y, "/"+strings.Repeat(" ", across)+"/", d.theme.Border)
		}
	}
}

// shortName falls back to a layer's number where its name does not fit.
func shortName(a Area, name string, z, room int) string {
	if a.Measure(name) > room {
		return "z=" + strconv.Itoa(z)
	}
	return name
}

func (d drawing) cubeCell(a Area, layout cubeLayout, cell int) {
	at, width, height := d.spots[cell], layout.cellWidth(), layout.height
	place := d.Orientation.Place(d.Board, cell)
	column, z, firstLine := place.X, cell/(side*side), place.Y*height
	for line := firstLine; line < firstLine+height; line++ {
		x, y := layout.corner(z, line)
		if d.theme.coloured() {
			// A slanted tile would cut into its marble, so coloured rows recede in steps.
			x, _ = layout.corner(z, firstLine+height/2)
		}
		strip := a.Part(x+column*width, y, width, 1)
		strip.Fill(Ink{Ground: d.ground(at, cell)})
		d.listen(strip, cell)
	}
	x, y := layout.corner(z, firstLine+height/2)
	x += column * width
	if d.theme.pictures() && height > 1 {
		d.picture(a, x+width/2-height, y-height/2, height, at)
	} else {
		text, ink := d.glyph(at, d.theme.Glyphs.Dot)
		a.put(x+width/2, y, text, ink)
		d.bracket(a, x+width/2-1, x+width/2+1, y, at)
	}
	if d.Preview != nil && d.Preview.Cell == cell {
		a.put(x, y, d.theme.Arrow(*d.Preview, d.Orientation), Ink{Text: d.theme.colour(black), Bold: true})
	}
}

// Arrow points the way of a push, as the cube is drawn.
func (t *Theme) Arrow(push view.Step, o Orientation) string {
	arrows := []rune("↑↓←→↙↗")
	if t.ASCII {
		arrows = []rune("^v<>,/")
	}
	// Each level direction is the middle of an edge of a layer, and moves as that does.
	edges := []image.Point{{0, 1}, {2, 1}, {1, 2}, {1, 0}}
	index := strings.Index("UDLRFB", push.Direction)
	if index >= 2 {
		index = 2 + slices.Index(edges, o.reverse(o.exchange(edges[index-2]), image.Pt(side, side)))
	}
	return string(arrows[index])
}
