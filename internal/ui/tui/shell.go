package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// screen is one view. Embedding a [baseScreen] gives it all but the first three methods.
type screen interface {
	title() string
	draw(paint.Area)
	// actions are the keys that work now, the most useful first.
	actions() []action
	// typed sees a key before the actions do, and reports whether it took it.
	typed(tea.KeyPressMsg) bool
	// about is what the help says besides the keys.
	about() []words.Message
	// refresh is called when the screen comes to the top, and leave when it is closed.
	refresh()
	leave()
}

// shell is the Bubble Tea model.
type shell struct {
	Options
	workers
	ctx context.Context

	screens []screen
	// dialog and prompt, if not nil, take the keys from the top screen.
	dialog dialog
	prompt *prompt
	// notice is shown above the footer until the next key.
	notice string
	// reviewBudget is 0 unless the command line gave one.
	reviewBudget time.Duration

	orientation   paint.Orientation
	width, height int
	theme         *paint.Theme
	canvas        *paint.Canvas

	// farewell and failure are written only by jobs given to inOrder.
	farewell []words.Message
	failure  error
}

func newShell(ctx context.Context, options Options) *shell {
	return &shell{Options: options, ctx: ctx, workers: workers{arrived: make(chan struct{}, 1)}, theme: paint.NewTheme(paint.Terminal{ASCII: options.ASCII})}
}

func (s *shell) top() screen { return s.screens[len(s.screens)-1] }

func (s *shell) push(next screen) {
	s.screens, s.dialog, s.prompt = append(s.screens, next), nil, nil
	next.refresh()
}

func (s *shell) drop() {
	s.top().leave()
	s.screens, s.dialog, s.prompt = s.screens[:len(s.screens)-1], nil, nil
}

// back closes the top screen. Closing the last one ends the program.
func (s *shell) back() {
	if s.drop(); len(s.screens) > 0 {
		s.top().refresh()
	}
}

// instead closes the top screen in favour of the one that start opens, if it does.
func (s *shell) instead(start Start) {
	place := len(s.screens) - 1
	if s.open(start) {
		s.screens[place].leave()
		s.screens = slices.Delete(s.screens, place, place+1)
	}
}

// open starts a screen from another, and says why if it cannot.
func (s *shell) open(start Start) (opened bool) { return !s.refuse(start(s)) }

func (s *shell) quit() {
	for len(s.screens) > 0 {
		s.drop()
	}
}

// close waits for the last save.
func (s *shell) close() {
	s.quit()
	s.running.Wait()
	// This releases the command that waits for mail.
	s.post(func() {})
}

// refuse shows an error, and reports whether there was one.
func (s *shell) refuse(err error) bool {
	if err != nil {
		s.notice = s.say("console.refused", "Reason", err)
	}
	return err != nil
}

// warn may be called from any goroutine.
func (s *shell) warn(message words.Message) { s.post(func() { s.notice = s.tell(message) }) }

func (s *shell) say(id string, args ...any) string { return s.Language.Say(id, args...) }

func (s *shell) tell(messages ...words.Message) string { return s.Language.TellAll(messages...) }

// mailMsg tells that something has been posted.
type mailMsg struct{}

func (s *shell) awaitMail() tea.Msg {
	<-s.arrived
	return mailMsg{}
}

// Init asks the terminal whether it is light or dark.
func (s *shell) Init() tea.Cmd { return tea.Batch(tea.RequestBackgroundColor, s.awaitMail) }

// Update acts on one message.
func (s *shell) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	var next tea.Cmd
	if _, isMail := message.(mailMsg); isMail {
		s.readMail()
		next = s.awaitMail
	} else if len(s.screens) > 0 {
		s.handle(message)
	}
	if len(s.screens) == 0 {
		next = tea.Quit
	}
	return s, next
}

func (s *shell) handle(message tea.Msg) {
	terminal := s.theme.Terminal
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		s.width, s.height = message.Width, message.Height
	case tea.ColorProfileMsg:
		terminal.Colours = message.Profile
	case tea.BackgroundColorMsg:
		terminal.Light = !message.IsDark()
	case tea.KeyPressMsg:
		s.press(message)
	case tea.PasteMsg:
		s.paste(message.Content)
	case tea.MouseMsg:
		s.point(message)
	}
	if terminal != s.theme.Terminal {
		s.theme = paint.NewTheme(terminal)
	}
}

// View draws the whole window.
func (s *shell) View() tea.View {
	view := tea.NewView(s.frame())
	view.AltScreen, view.MouseMode = true, tea.MouseModeAllMotion
	return view
}
