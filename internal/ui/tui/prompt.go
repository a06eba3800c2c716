package tui

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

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

// edit applies a key to a line of text, and reports whether it is one that edits.
func edit(text *string, pressed tea.KeyPressMsg) bool {
	const longest = 1000
	switch name := pressed.String(); {
	case pressed.Text != "":
		if len(*text)+len(pressed.Text) <= longest {
			*text += words.Plain(pressed.Text)
		}
	case name == "backspace" || name == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(*text)
		*text = (*text)[:len(*text)-size]
	case name == "ctrl+u":
		*text = ""
	case name == "ctrl+w":
		*text = (*text)[:strings.LastIndex(strings.TrimRight(*text, " "), " ")+1]
	default:
		return false
	}
	return true
}

// drawEditor shows the end of a text that is being typed, and a caret.
func (s *shell) drawEditor(line paint.Area, text string, ink paint.Ink) {
	if over := line.Measure(text) - line.Width() + 1; over > 0 {
		text = ansi.TruncateLeft(text, over+1, "")
	}
	line.Text(line.Text(0, 0, text, ink), 0, "_", s.theme.Accent.Strong())
}
