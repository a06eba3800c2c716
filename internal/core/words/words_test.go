package words

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

func TestArguments(t *testing.T) {
	for want, message := range map[string]Message{
		"1 move is taken back.":          New("referee.undone", "Count", 1),
		"2 moves are taken back.":        New("referee.undone", "Count", 2),
		"a, b or c":                      New("common.text", "Text", Choice{"a", "b", "c"}),
		"a1, b2":                         New("common.text", "Text", []game.Move{"a1", "b2"}),
		"<b>{{.Text}} (Red)":             New("game.player", "Name", "<b>{{.Text}}", "Seat", New("game.red")),
		"\uFFFD[2J two lines \uFFFDback": Text("\x1b[2J two\nlines \u202eback"),
		"":                               Text(""),
		"no.such.id":                     New("no.such.id"),
	} {
		if got := English().Tell(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	taken := &game.MoveError{Fault: game.Taken, Move: "d4"}
	broken := errors.New("broken\a")
	for _, test := range []struct {
		err      error
		says     string
		badInput bool
	}{
		{&notation.ListError{Number: 2, Err: taken}, "move 2: d4 is taken", true},
		{fmt.Errorf("wrapped: %w", taken), "d4 is taken", true},
		{Failure("cli.bad-game", "Reason", taken), "game: d4 is taken", true},
		{Failure("cli.bad-game", "Reason", broken), "game: broken\uFFFD", false},
		{errors.Join(broken, Refusal("referee.over")), "broken\uFFFD; the game is over", true},
		{&fs.PathError{Op: "open", Path: "a.txt", Err: fs.ErrNotExist}, "a.txt does not exist", true},
		{&game.MoveError{Fault: "too-far", Move: "a1"}, `move "a1": too-far`, true},
	} {
		if got := English().Explain(test.err); got != test.says || IsBadInput(test.err) != test.badInput {
			t.Errorf("%#v says %q, and is bad input: %v", test.err, got, IsBadInput(test.err))
		}
	}
}

func TestLocales(t *testing.T) {
	for name, want := range map[string]string{"es-MX": "es", "ja_JP.UTF-8": "ja", "ZH": "zh", "C.UTF-8": "en", "": "en"} {
		if got := For(name).Code(); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}
