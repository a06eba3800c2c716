package tui

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// rig is a shell without a terminal, on a clock of its own.
type rig struct {
	*shell
	t        *testing.T
	time     *clock.Fake
	reported []record.Record
}

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func newRig(t *testing.T, start Start) *rig {
	t.Helper()
	r, place := &rig{t: t, time: &clock.Fake{}}, store.Place{Folder: t.TempDir()}
	open := sync.OnceValues(func() (*store.Store, error) { return store.Open(context.Background(), place) })
	r.shell = newShell(context.Background(), Options{
		Language: words.English(), Time: r.time, Random: rand.New(rand.NewPCG(1, 2)), Unused: place.IsUnused,
		Open:    func(context.Context) (*store.Store, error) { return open() },
		Unsaved: func([]record.Record) {},
		Admit:   func(record.Record) error { return nil },
		Report: func(state referee.State) error {
			r.reported = append(r.reported, state.Record)
			return nil
		},
	})
	t.Cleanup(func() {
		if r.close(); !place.IsUnused() {
			_ = must(open()).Close()
		}
	})
	if err := start(r.shell); err != nil {
		t.Fatal(err)
	}
	r.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

func setupOf(spec, moves string, players ...string) session.Setup {
	place := session.Place{Game: spec, Moves: strings.Fields(moves), Seed: new(uint64(1))}
	return session.Setup{Place: place, Players: session.Players(must(roster.ParseAll(players))...)}
}

func draftOf(spec string) session.Setup { return session.Setup{Place: session.Place{Game: spec}} }

func positionOf(spec, text string) game.Position {
	return must(must(catalog.Load(spec)).ParsePosition(text))
}

func (r *rig) text() string { return ansi.Strip(r.frame()) }

// keys presses named keys, and types any other word.
func (r *rig) keys(names string) *rig {
	codes := map[string]rune{"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace, "end": tea.KeyEnd,
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight}
	for name := range strings.FieldsSeq(names) {
		if code, named := codes[name]; named {
			r.Update(tea.KeyPressMsg{Code: code})
			continue
		}
		for _, letter := range name {
			r.Update(tea.KeyPressMsg{Code: letter, Text: string(letter)})
		}
	}
	return r
}

func (r *rig) until(what string, done func() bool) *rig {
	r.t.Helper()
	for r.readMail(); !done(); r.readMail() {
		select {
		case <-r.arrived:
		case <-time.After(2 * time.Minute):
			r.t.Fatalf("waited in vain for %q in\n%s", what, r.text())
		}
	}
	return r
}

func (r *rig) sees(text string) *rig {
	r.t.Helper()
	return r.until(text, func() bool { return strings.Contains(r.text(), text) })
}

// click presses the mouse so many columns and lines from where a text begins.
func (r *rig) click(text string, right, down int) *rig {
	r.t.Helper()
	for y, line := range strings.Split(r.sees(text).text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			r.Update(tea.MouseClickMsg{X: ansi.StringWidth(before) + right, Y: y + down, Button: tea.MouseLeft})
			break
		}
	}
	return r
}
