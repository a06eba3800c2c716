package tui

import (
	"slices"

	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// The smallest window in which a screen is drawn.
const minWidth, minHeight = 24, 8

// frame draws the title, the top screen, whatever lies over it, and the footer.
func (s *shell) frame() string {
	canvas, window := paint.New(s.width, s.height, s.theme)
	s.canvas = canvas
	switch {
	case len(s.screens) == 0:
		return ""
	case s.width < minWidth || s.height < minHeight:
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
