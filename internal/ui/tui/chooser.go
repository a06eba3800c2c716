package tui

import (
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// chooser is a scrolling list: its chosen line, and the first one in sight.
type chooser struct{ chosen, first int }

// draw gives each line in sight to row, with the ink for its text. A click
// chooses a line, and one on the chosen line opens it.
func (c *chooser) draw(area paint.Area, theme *paint.Theme, count int, open func(), row func(line paint.Area, index int, ink paint.Ink)) {
	c.first = paint.Follow(c.first, c.chosen, area.Height(), count)
	for index := c.first; index < min(c.first+area.Height(), count); index++ {
		line, ink := area.Line(index-c.first), paint.Ink{}
		if index == c.chosen {
			ink = theme.Selection
			line.Fill(ink)
			line.Text(0, 0, theme.Glyphs.Pointer, ink)
		}
		line.OnClick(func() {
			if c.chosen == index {
				open()
			}
			c.chosen = index
		})
		_, line = line.CutLeft(2)
		row(line, index, ink)
	}
}

// tinted is an ink for a part of a line, unless the line is the chosen one.
func tinted(line, tint paint.Ink) paint.Ink {
	if line == (paint.Ink{}) {
		return tint
	}
	return line
}
