package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/core/words"
)

// action is a key and what it does. Its help holds a message id.
type action struct {
	key.Binding
	run func(pressed string)
	// minor keeps it out of the footer.
	minor bool
}

// on binds keys, given with spaces between. The first is the one that is shown.
func on(keys, id string, run func()) action {
	names := strings.Fields(keys)
	return action{Binding: key.NewBinding(key.WithKeys(names...), key.WithHelp(names[0], id)), run: func(string) { run() }}
}

// either binds keys that go one way and keys that go the other.
func either(shown, less, more, id string, run func(step int)) action {
	bound := on(more+" "+less, id, nil).shownAs(shown)
	bound.run = func(pressed string) {
		if slices.Contains(strings.Fields(less), pressed) {
			run(-1)
		} else {
			run(1)
		}
	}
	return bound
}

func (a action) shownAs(keys string) action {
	a.SetHelp(keys, a.Help().Desc)
	return a
}

func (a action) when(possible bool) action {
	a.SetEnabled(a.Enabled() && possible)
	return a
}

func (a action) inHelpOnly() action {
	a.minor = true
	return a
}

// far is a step that reaches the end of any list.
const far = 1 << 20

// listKeys move a choice through a list.
func listKeys(id string, move func(step int)) []action {
	const pageLines = 10
	return []action{
		either("↑↓", "up k", "down j", id, move),
		either("pgup pgdn", "pgup", "pgdown", "tui.key.page", func(step int) { move(pageLines * step) }).inHelpOnly(),
		either("home end", "home", "end", "tui.key.ends", func(step int) { move(far * step) }).inHelpOnly(),
	}
}

// within clamps an index to a list.
func within(index, length int) int { return max(min(index, length-1), 0) }

// around wraps an index around the ends of a list.
func around(index, length int) int { return (index%length + length) % length }

// backKey closes a screen that loses nothing by it.
func (s *shell) backKey() action {
	if len(s.screens) == 1 {
		return on("q esc", "tui.key.quit", s.back)
	}
	return on("q esc", "tui.key.back", s.back)
}

// actions are the keys that work now.
func (s *shell) actions() []action {
	var all []action
	switch {
	case s.dialog != nil:
		all = s.dialog.actions()
	case s.prompt != nil:
		all = s.prompt.actions()
	default:
		all = append(s.top().actions(), on("? f1", "tui.key.help", s.showHelp))
	}
	return slices.DeleteFunc(all, func(offered action) bool { return !offered.Enabled() })
}

func (s *shell) press(pressed tea.KeyPressMsg) {
	s.notice = ""
	if pressed.String() == "ctrl+c" {
		s.quit()
	} else if !s.offerTyped(pressed) {
		s.act(pressed)
	}
}

func (s *shell) offerTyped(pressed tea.KeyPressMsg) (taken bool) {
	switch {
	case s.dialog != nil:
		return false
	case s.prompt != nil:
		return s.prompt.typed(pressed)
	}
	return s.top().typed(pressed)
}

func (s *shell) act(pressed tea.KeyPressMsg) {
	for _, offered := range s.actions() {
		if key.Matches(pressed, offered.Binding) {
			offered.run(pressed.String())
			return
		}
	}
}

// paste is only ever text, never commands.
func (s *shell) paste(text string) {
	s.offerTyped(tea.KeyPressMsg{Code: tea.KeyExtended, Text: strings.TrimSpace(words.Plain(text))})
}

func (s *shell) point(message tea.MouseMsg) {
	mouse := message.Mouse()
	_, click := message.(tea.MouseClickMsg)
	_, motion := message.(tea.MouseMotionMsg)
	wheel := map[tea.MouseButton]rune{tea.MouseWheelUp: tea.KeyUp, tea.MouseWheelDown: tea.KeyDown}
	switch arrow, turned := wheel[mouse.Button]; {
	case turned:
		s.act(tea.KeyPressMsg{Code: arrow})
	case s.canvas == nil:
	case click && mouse.Button == tea.MouseLeft:
		s.notice = ""
		s.canvas.Touch(mouse.X, mouse.Y, true)
	case motion:
		s.canvas.Touch(mouse.X, mouse.Y, false)
	}
}
