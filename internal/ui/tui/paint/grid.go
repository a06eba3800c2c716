package paint

import (
	"image"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/formats/view"
)

// labelWidth holds a row's number and a gap.
const labelWidth = 3

// gridLayout places the cells that are shown. A cell is twice as many columns as lines, which looks square.
type gridLayout struct {
	height int
	// ruled cells have lines between them, and one more around the last.
	ruled bool
	// first and shown count columns and rows as they are drawn, from the top left.
	first, shown image.Point
}

func (l gridLayout) size() (width, height int) {
	width, height = labelWidth+l.shown.X*2*l.height, 1+l.shown.Y*l.height
	if l.ruled {
		height++
	}
	if l.ruled || l.height == 1 {
		width++
	}
	return width, height
}

func (d drawing) layOut(a Area) gridLayout {
	whole := d.Orientation.Size(d.Board)
	layout := gridLayout{shown: whole, ruled: !d.theme.pictures()}
	for layout.height = a.Height() / whole.Y; layout.height > 1; layout.height-- {
		if width, height := layout.size(); width <= a.Width() && height <= a.Height() {
			return layout
		}
	}
	layout.height, layout.ruled = 1, false
	if width, height := layout.size(); width <= a.Width() && height <= a.Height() {
		return layout
	}
	// The last line and column are kept for the arrows that show where the board goes on.
	layout.shown = image.Pt(max(min(whole.X, (a.Width()-labelWidth-2)/2), 1), max(min(whole.Y, a.Height()-2), 1))
	layout.first = d.scrolled(layout.shown)
	return layout
}

// scrolled keeps the cursor in sight or, without one, the last move.
func (d drawing) scrolled(shown image.Point) image.Point {
	whole := d.Orientation.Size(d.Board)
	first := whole.Sub(shown).Div(2)
	if d.Scroll != nil && d.Scroll.X >= 0 {
		first = *d.Scroll
	}
	wanted, cell := first, d.Cursor
	if cell == view.NoCell && d.Last != nil {
		cell = d.Last.Cell
	}
	if cell != view.NoCell {
		wanted = d.Orientation.Place(d.Board, cell)
	}
	first = image.Pt(Follow(first.X, wanted.X, shown.X, whole.X), Follow(first.Y, wanted.Y, shown.Y, whole.Y))
	if d.Scroll != nil {
		*d.Scroll = first
	}
	return first
}

func (d drawing) grid(whole Area) {
	layout := d.layOut(whole)
	width, height := layout.size()
	if layout.shown != d.Orientation.Size(d.Board) {
		width, height = width+1, height+1
	}
	a := whole.Centre(width, height)
	d.label(a, layout)
	width, height = layout.size()
	board := a.Part(labelWidth, 1, width-labelWidth, height-1)
	board.Fill(Ink{Ground: d.ground(spot{}, 0)})
	if layout.ruled {
		d.rule(board, layout)
	}
	// Small cells share the column between them, so the weightier marks come last.
	for pass := noMark; pass <= cursorMark; pass++ {
		for index := range layout.shown.X * layout.shown.Y {
			x, y := index%layout.shown.X, index/layout.shown.X
			if cell := d.Orientation.Cell(d.Board, layout.first.Add(image.Pt(x, y))); d.spots[cell].mark == pass {
				d.gridCell(board, layout, x*2*layout.height, y*layout.height, cell)
			}
		}
	}
}

func (d drawing) gridCell(board Area, layout gridLayout, x, y, cell int) {
	at, height := d.spots[cell], layout.height
	switch {
	case height == 1:
		text, ink := d.glyph(at, d.theme.Glyphs.Dot)
		ink.Ground = d.ground(at, 0)
		board.put(x+1, y, text, ink)
		d.bracket(board, x, x+2, y, at)
		d.listen(board.Part(x+1, y, 2, 1), cell)
	case layout.ruled:
		d.lettered(board.Part(x+1, y+1, 2*height-1, height-1), at)
		d.listen(board.Part(x+1, y+1, 2*height, height), cell)
	default:
		tile := board.Part(x, y, 2*height, height)
		tile.Fill(Ink{Ground: d.ground(at, cell%d.Columns+cell/d.Columns)})
		d.picture(tile, 0, 0, height, at)
		d.listen(tile, cell)
	}
}

// lettered fills the inside of a ruled cell with characters.
func (d drawing) lettered(a Area, at spot) {
	a.Fill(Ink{Ground: d.ground(at, 0)})
	text, ink := d.glyph(at, " ")
	across, down := 1, 1
	if at.piece != 0 && a.Height() > 1 {
		down = a.Height() - a.Height()/4*2
		across = min(2*down+1, a.Width()-2)
	}
	for line := range down {
		y := (a.Height()-down)/2 + line
		a.put((a.Width()-across)/2, y, strings.Repeat(text, across), ink)
	}
	for y := range a.Height() {
		d.bracket(a, 0, a.Width()-1, y, at)
	}
}

func (d drawing) rule(board Area, layout gridLayout) {
	edge, columns := d.theme.Glyphs.Border, layout.shown.X
	line := func(y int, left, fill, between, right string) {
		inside := strings.Repeat(fill, 2*layout.height-1)
		board.put(0, y, left+strings.Repeat(inside+between, columns-1)+inside+right, d.gridInk())
	}
	for y := range board.Height() {
		switch {
		case y == 0:
			line(y, edge.TopLeft, edge.Top, edge.MiddleTop, edge.TopRight)
		case y == board.Height()-1:
			line(y, edge.BottomLeft, edge.Top, edge.MiddleBottom, edge.BottomRight)
		case y%layout.height == 0:
			line(y, edge.MiddleLeft, edge.Top, edge.Middle, edge.MiddleRight)
		default:
			line(y, edge.Left, " ", edge.Left, edge.Right)
		}
	}
}

func (d drawing) labelInk(onCursor bool) Ink {
	if onCursor && d.Cursor != view.NoCell {
		return d.theme.Accent.Strong()
	}
	return d.theme.Muted
}

// label names the columns and the rows, and points to those that are out of sight.
func (d drawing) label(a Area, layout gridLayout) {
	across, down := layout.height, (layout.height-1)/2
	if layout.ruled {
		down = layout.height / 2
	} else if layout.height > 1 {
		across--
	}
	columnName, rowName := func(index int) string { return string(rune('a' + index)) }, func(index int) string { return strconv.Itoa(index + 1) }
	if d.Orientation.sideways {
		columnName, rowName = rowName, columnName
	}
	whole, cursor := d.Orientation.Size(d.Board), d.Orientation.Place(d.Board, d.Cursor)
	for x := range layout.shown.X {
		column := layout.first.X + x
		name := columnName(d.axes(image.Pt(column, 0)).X)
		// Numbers of two digits would run together over the smallest cells, so there every other one is left out.
		if len(name) == 1 || layout.height > 1 || name[1]%2 == 1 {
			a.put(labelWidth+x*2*layout.height+across, 0, name, d.labelInk(column == cursor.X))
		}
	}
	for y := range layout.shown.Y {
		row := layout.first.Y + y
		a.Part(0, 1+y*layout.height+down, labelWidth-1, 1).Right(0, rowName(d.axes(image.Pt(0, row)).Y), d.labelInk(row == cursor.Y))
	}
	glyphs, end := d.theme.Glyphs, layout.first.Add(layout.shown)
	point := func(hidden bool, x, y int, arrow string) {
		if hidden {
			a.put(x, y, arrow, d.theme.Accent)
		}
	}
	point(layout.first.Y > 0, 1, 0, glyphs.Up)
	point(end.Y < whole.Y, 1, a.Height()-1, glyphs.Down)
	point(layout.first.X > 0, labelWidth-1, 0, glyphs.Less)
	point(end.X < whole.X, a.Width()-1, 0, glyphs.More)
}
