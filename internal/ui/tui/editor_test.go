package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/play/session"
)

func TestTheCursorMovesInAPrompt(t *testing.T) {
	r := newRig(t, Play(setupOf("gomoku", "", ana, wide))).keys("a2 left 1")
	r.sees("a12").keys("enter").sees("1 a12")
}

func TestTheCursorMovesInTheForm(t *testing.T) {
	r := newRig(t, Setup(session.Setup{}))
	f := r.top().(*form)
	for f.chosen().text == nil {
		r.keys("down")
	}
	name := f.chosen().text
	r.keys("山a left n left left A right")
	if r.Update(tea.KeyPressMsg{Code: tea.KeyBackspace}); *name != "Ana" {
		t.Errorf("the name is %q", *name)
	}
	r.keys("end " + strings.Repeat("田", 30) + "z").sees("田z_")
	r.Update(tea.KeyPressMsg{Code: tea.KeyHome})
	r.sees("Ana田")

	for f.chosen().text != &f.plan.Clock {
		r.keys("down")
	}
	if r.keys("right +2s left left 1"); f.plan.Clock != "1m+12s" {
		t.Errorf("the clock is %q", f.plan.Clock)
	}
}
