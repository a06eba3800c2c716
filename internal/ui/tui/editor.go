package tui

import (
	"slices"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// editor is a line of text with a cursor. Bubbles edits it, and it is drawn here, on the canvas.
type editor struct{ textinput.Model }

func newEditor(text string) editor {
	e := editor{textinput.New()}
	e.CharLimit = 1000
	e.Focus()
	e.SetValue(text)
	return e
}

// edit applies a key and reports true, unless the key is one that leaves a field.
func (e *editor) edit(pressed tea.KeyPressMsg) bool {
	switch {
	case pressed.Text != "":
		// As a key, a pasted "backspace" would be taken for that key.
		e.Model, _ = e.Update(tea.PasteMsg{Content: words.Plain(pressed.Text)})
	case slices.Contains([]string{"enter", "esc", "up", "down", "tab", "shift+tab", "f1"}, pressed.String()):
		return false
	default:
		e.Model, _ = e.Update(pressed)
	}
	return true
}

// draw scrolls the text sideways to keep the cursor in sight.
func (e *editor) draw(line paint.Area, ink, cursorInk paint.Ink) {
	text, at := []rune(e.Value()), e.Position()
	under, after := "_", ""
	if at < len(text) {
		under, after, cursorInk = string(text[at]), string(text[at+1:]), ink
		cursorInk.Reverse = !ink.Reverse
	}
	before := text[max(at-line.Width(), 0):at]
	for len(before) > 0 && line.Measure(string(before)+under) > line.Width() {
		before = before[1:]
	}
	x := line.Text(0, 0, string(before), ink)
	line.Text(line.Text(x, 0, under, cursorInk), 0, after, ink)
}
