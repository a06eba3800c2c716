package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/ui/tui/paint"
	"github.com/parlor-games/parlor/internal/words"
)

// dialog is a box over the screen: the help, or a question.
type dialog struct {
	*shell
	heading string
	keys    []action
	text    []paint.Passage
	// agree is nil unless there is a question.
	agree func()
	first int
}

func (s *shell) showHelp() {
	help := &dialog{shell: s, heading: s.say("tui.help.title"), keys: append(s.actions(), on("ctrl+c", "tui.key.exit", s.quit))}
	for _, message := range s.top().about() {
		help.text = append(help.text, plain(s.tell(message)))
	}
	s.dialog = help
}

func (s *shell) confirm(question words.Message, agree func()) {
	s.dialog = &dialog{shell: s, text: []paint.Passage{strong(s.tell(question), paint.Ink{})}, agree: agree}
}

func (d *dialog) dismiss() { d.dialog = nil }

func (d *dialog) actions() []action {
	if d.agree != nil {
		return []action{on("y", "tui.key.yes", func() { d.dismiss(); d.agree() }), on("n esc q", "tui.key.cancel", d.dismiss)}
	}
	return append(listKeys("tui.key.scroll", func(step int) { d.first += step }), on("esc q ? f1 enter", "tui.key.close", d.dismiss))
}

func (d *dialog) draw(body paint.Area) {
	const columnWidth = 36
	width, keys := min(body.Width(), 2*columnWidth+paint.BoxMargin), d.keys
	if d.agree != nil {
		width, keys = min(width, 44), d.actions()
	}
	columns := max((width-paint.BoxMargin)/columnWidth, 1)
	if d.agree != nil {
		columns = 2
	}
	rows, lines := (len(keys)+columns-1)/columns, d.theme.Wrap(width-paint.BoxMargin, d.text...)
	height, keysAt, textAt := rows+min(len(lines), 1)+len(lines), 0, rows+1
	if d.agree != nil {
		keysAt, textAt = len(lines)+1, 0
	}
	body.OnClick(d.dismiss)
	box := body.Centre(width, height+2)
	inside := box.Box(d.heading)
	d.first = within(d.first, height-inside.Height()+1)
	if d.first+inside.Height() < height {
		box.Text(box.Width()-3, box.Height()-1, d.theme.Glyphs.Down, d.theme.Accent)
	}
	for index, line := range lines {
		inside.Text(0, textAt+index-d.first, line.Text, line.Ink)
	}
	for index, offered := range keys {
		each := inside.Width() / columns
		d.drawKey(inside.Part(index/rows*each, keysAt+index%rows-d.first, each-1, 1), offered)
	}
}

func (d *dialog) drawKey(place paint.Area, offered action) {
	keyWidth := min(place.Width()/3, 11)
	place.Part(0, 0, keyWidth, 1).Right(0, offered.Help().Key, d.theme.Accent.Strong())
	place.Text(keyWidth+2, 0, d.say(offered.Help().Desc), paint.Ink{})
	if d.agree != nil {
		place.OnClick(func() { offered.run("") })
	}
}

// prompt is a line that is typed in the footer.
type prompt struct {
	*shell
	label, text string
	// verb is the id of what Enter does.
	verb string
	// changed, which may be nil, hears of each edit.
	changed, submit func(text string)
}

func (p *prompt) typed(pressed tea.KeyPressMsg) bool {
	edited := edit(&p.text, pressed)
	if edited && p.changed != nil {
		p.changed(p.text)
	}
	return edited
}

func (p *prompt) actions() []action {
	return []action{
		on("enter", p.verb, func() { p.prompt = nil; p.submit(p.text) }),
		on("esc", "tui.key.cancel", func() { p.prompt = nil }),
	}
}

func (p *prompt) draw(line paint.Area) {
	_, line = line.CutLeft(line.Text(0, 0, p.say("console.prompt", "Question", p.label), p.theme.Accent.Strong()) + 1)
	p.drawEditor(line, p.text, paint.Ink{Bold: true})
}
