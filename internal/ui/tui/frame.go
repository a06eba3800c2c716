package tui

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// The smallest window in which a screen is drawn.
const leastWidth, leastHeight = 24, 8

// frame draws the title, the top screen, whatever lies over it, and the footer.
func (s *shell) frame() string {
	canvas, window := paint.New(s.width, s.height, s.theme)
	s.canvas = canvas
	switch {
	case len(s.screens) == 0:
		return ""
	case s.width < leastWidth || s.height < leastHeight:
		window.Write(s.muted(s.say("tui.too-small")))
		return canvas.String()
	}
	header, rest := window.CutTop(1)
	body, footer := rest.CutTop(rest.Height() - 1)
	x := header.Text(1, 0, " "+s.say("tui.name")+" ", s.theme.Banner)
	header.Text(x+1, 0, s.top().title(), paint.Ink{Bold: true})
	s.top().draw(body)
	if s.dialog != nil {
		s.dialog.draw(body)
	}
	s.drawNotice(body)
	s.drawFooter(footer.Part(1, 0, footer.Width()-2, 1))
	return canvas.String()
}

func (s *shell) drawNotice(body paint.Area) {
	if s.notice == "" {
		return
	}
	lines := s.theme.Wrap(body.Width()-2, paint.Passage{Text: s.notice, Ink: s.theme.Alert})
	_, band := body.CutTop(body.Height() - len(lines))
	band.Fill(s.theme.Alert)
	band.Part(1, 0, band.Width()-2, band.Height()).Lines(lines)
}

// drawFooter keeps the last two keys, which are the way out and the help, and as many others as fit.
func (s *shell) drawFooter(line paint.Area) {
	const gap = 2
	shown := slices.DeleteFunc(s.actions(), func(offered action) bool { return offered.minor })
	widthOf := func(offered action) int { return line.Measure(offered.Help().Key + " " + s.say(offered.Help().Desc)) }
	button := func(place paint.Area, offered action) {
		x := place.Text(0, 0, offered.Help().Key, s.theme.Accent.Strong())
		place.Text(x+1, 0, s.say(offered.Help().Desc), s.theme.Muted)
		place.OnClick(func() { offered.run(offered.Keys()[0]) })
	}
	others := max(len(shown)-2, 0)
	for _, offered := range slices.Backward(shown[others:]) {
		rest, place := line.CutLeft(line.Width() - widthOf(offered))
		button(place, offered)
		line, _ = rest.CutLeft(rest.Width() - gap)
	}
	if s.prompt != nil {
		s.prompt.draw(line)
	}
	for _, offered := range shown[:others] {
		if width := widthOf(offered); width <= line.Width() {
			button(line.Part(0, 0, width, 1), offered)
			_, line = line.CutLeft(width + gap)
		}
	}
}

// drawEditor shows the end of a text that is being typed, and a caret.
func (s *shell) drawEditor(line paint.Area, text string, ink paint.Ink) {
	if over := line.Measure(text) - line.Width() + 1; over > 0 {
		text = ansi.TruncateLeft(text, over+1, "")
	}
	line.Text(line.Text(0, 0, text, ink), 0, "_", s.theme.Accent.Strong())
}

func (s *shell) muted(text string) paint.Passage {
	return paint.Passage{Text: text, Ink: s.theme.Muted}
}

func plain(text string) paint.Passage { return paint.Passage{Text: text} }

func strong(text string, ink paint.Ink) paint.Passage {
	return paint.Passage{Text: text, Ink: ink.Strong()}
}

// narrow is the width below which there is no room for a panel beside the board.
const narrow = 62

// split parts a board from its panel. In a narrow window the panel is so many lines below it.
func split(body paint.Area, lines int) (board, panel paint.Area) {
	if body.Width() < narrow {
		return body.CutTop(body.Height() - min(lines, body.Height()/2))
	}
	board, panel = body.CutLeft(body.Width() - min(max(body.Width()*2/5, 28), 46))
	return board.Box(""), panel
}

// splitList parts a list from the preview of its choice, which a narrow window goes without.
func splitList(body paint.Area, width int) (list, preview paint.Area) {
	if body.Width() < narrow {
		width = body.Width()
	}
	return body.CutLeft(width)
}

// drawTold draws passages in a box of at least so many lines at the top of an area, and gives the rest.
func (s *shell) drawTold(area paint.Area, least int, passages ...paint.Passage) paint.Area {
	lines := s.theme.Wrap(area.Width()-paint.BoxMargin, passages...)
	height := max(len(lines), least) + 2
	// A box without a line inside it is of no use, so this one takes its room.
	if area.Height()-height < 3 {
		height = area.Height()
	}
	box, rest := area.CutTop(height)
	if box.Height() > 2 {
		box = box.Box("")
	}
	box.Lines(lines)
	return rest
}

// drawCaptioned draws a box with a board over some text.
func (s *shell) drawCaptioned(area paint.Area, title string, scene paint.Scene, caption ...paint.Passage) {
	inside := area.Box(title)
	lines := s.theme.Wrap(inside.Width(), caption...)
	board, text := inside.CutTop(inside.Height() - max(len(lines), 2))
	board.Board(scene)
	for y, line := range lines {
		text.Middle(y, line.Text, line.Ink)
	}
}

// chooser is a choice among lines that scroll.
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
