package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// prompt is a line that is typed in the footer.
type prompt struct {
	*shell
	input editor
	label string
	// verb is the id of what Enter does.
	verb string
	// changed, which may be nil, is called after each edit.
	changed, submit func(text string)
}

func (p *prompt) typed(pressed tea.KeyPressMsg) bool {
	edited := p.input.edit(pressed)
	if edited && p.changed != nil {
		p.changed(p.input.Value())
	}
	return edited
}

func (p *prompt) actions() []action {
	return []action{
		on("enter", p.verb, func() { p.prompt = nil; p.submit(p.input.Value()) }),
		on("esc", "tui.key.cancel", func() { p.prompt = nil }),
	}
}

func (p *prompt) draw(line paint.Area) {
	_, line = line.CutLeft(line.Text(0, 0, p.say("console.prompt", "Question", p.label), p.theme.Accent.Strong()) + 1)
	p.input.draw(line, paint.Ink{Bold: true}, p.theme.Accent.Strong())
}
