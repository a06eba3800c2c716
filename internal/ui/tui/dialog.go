package tui

import (
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// dialog is a box over the screen, which takes the keys from it.
type dialog interface {
	actions() []action
	draw(body paint.Area)
}

func (s *shell) dismiss() { s.dialog = nil }

// helpDialog lists a screen's keys over what the screen says about itself.
type helpDialog struct {
	*shell
	keys  []action
	text  []paint.Passage
	first int
}

func (s *shell) showHelp() {
	help := &helpDialog{shell: s, keys: append(s.actions(), on("ctrl+c", "tui.key.exit", s.quit))}
	for _, message := range s.top().about() {
		help.text = append(help.text, plain(s.tell(message)))
	}
	s.dialog = help
}

func (h *helpDialog) actions() []action {
	return append(listKeys("tui.key.scroll", func(step int) { h.first += step }), on("esc q ? f1 enter", "tui.key.close", h.dismiss))
}

func (h *helpDialog) draw(body paint.Area) {
	const columnWidth = 36
	width := min(body.Width()-paint.BoxMargin, 2*columnWidth)
	columns := max(width/columnWidth, 1)
	rows, lines := (len(h.keys)+columns-1)/columns, h.theme.Wrap(width, h.text...)
	height := rows + min(len(lines), 1) + len(lines)
	body.OnClick(h.dismiss)
	box := body.Centre(width+paint.BoxMargin, height+2)
	inside := box.Box(h.say("tui.help.title"))
	h.first = within(h.first, height-inside.Height()+1)
	if h.first+inside.Height() < height {
		box.Text(box.Width()-3, box.Height()-1, h.theme.Glyphs.Down, h.theme.Accent)
	}
	each := width / columns
	for index, offered := range h.keys {
		h.drawKey(inside.Part(index/rows*each, index%rows-h.first, each-1, 1), offered)
	}
	for index, line := range lines {
		inside.Text(0, rows+1+index-h.first, line.Text, line.Ink)
	}
}

// confirmDialog asks before something that cannot be taken back.
type confirmDialog struct {
	*shell
	question words.Message
	agree    func()
}

func (s *shell) confirm(question words.Message, agree func()) {
	s.dialog = &confirmDialog{s, question, agree}
}

func (c *confirmDialog) actions() []action {
	return []action{on("y", "tui.key.yes", func() { c.dismiss(); c.agree() }), on("n esc q", "tui.key.cancel", c.dismiss)}
}

func (c *confirmDialog) draw(body paint.Area) {
	const widest = 40
	width, answers := min(body.Width()-paint.BoxMargin, widest), c.actions()
	lines := c.theme.Wrap(width, strong(c.tell(c.question), paint.Ink{}))
	body.OnClick(c.dismiss)
	inside := body.Centre(width+paint.BoxMargin, len(lines)+4).Box("")
	text, buttons := inside.CutTop(inside.Height() - 1)
	text.Lines(lines)
	each := width / len(answers)
	for index, answer := range answers {
		button := buttons.Part(index*each, 0, each-1, 1)
		c.drawKey(button, answer)
		button.OnClick(func() { answer.run("") })
	}
}

func (s *shell) drawKey(place paint.Area, offered action) {
	keyWidth := min(place.Width()/3, 11)
	place.Part(0, 0, keyWidth, 1).Right(0, offered.Help().Key, s.theme.Accent.Strong())
	place.Text(keyWidth+2, 0, s.say(offered.Help().Desc), paint.Ink{})
}
