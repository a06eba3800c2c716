package console

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
)

// converse has a person play the dumb player, and gives all that was printed.
func converse(t *testing.T, spec string, options Options, fake *clock.Fake) string {
	t.Helper()
	setup := session.Setup{Place: session.Place{Game: spec, Seed: new(uint64(1))}, Players: []session.Participant{{Name: "Ana"}, {Spec: "dumb"}}, Clock: "1m"}
	state, err := session.Begin(setup, session.Visitor{}, words.English(), fake.Now())
	if err != nil {
		t.Fatal(err)
	}
	at := Table{Time: fake, Keep: func(session.State, session.Save) {}, Report: func(referee.State) error { return nil }}
	var out strings.Builder
	options.Out, options.Language = &out, words.English()
	if _, err := New(options).Play(t.Context(), state, at); err != nil && !errors.Is(err, session.ErrLeft) {
		t.Fatal(err)
	}
	return out.String()
}

// slowTypist lets the time run out, and never finishes the line.
type slowTypist struct {
	time *clock.Fake
	gone <-chan struct{}
}

func (s slowTypist) Read([]byte) (int, error) {
	s.time.Advance(time.Minute)
	<-s.gone
	return 0, io.EOF
}

func TestAFlagFallsWhileAPersonIsTyping(t *testing.T) {
	var fake clock.Fake
	said := converse(t, "tictactoe", Options{In: slowTypist{&fake, t.Context().Done()}}, &fake)
	if want := "Ana (X): \nAna (X) has run out of time. Dumb (O) wins.\n"; !strings.HasSuffix(said, want) {
		t.Errorf("the game should end with %q:\n%s", want, said)
	}
}

func TestColourAddsNothingButColour(t *testing.T) {
	for spec, moves := range map[string]string{"tictactoe": "7\n8\n9\n", "othello": "f5\nf5\n", "five": "e5\n", "cube": "000R\n"} {
		plain := converse(t, spec, Options{In: strings.NewReader(moves), Echo: true}, &clock.Fake{})
		coloured := converse(t, spec, Options{In: strings.NewReader(moves), Echo: true, Colour: true}, &clock.Fake{})
		if strings.Contains(plain, "\x1b") || coloured == plain || !slices.Equal(strings.Fields(ansi.Strip(coloured)), strings.Fields(plain)) {
			t.Errorf("%s without colour:\n%s\nand with it:\n%s", spec, plain, coloured)
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("x 5\r\nu\nredo\n\x1b[2J\n" + strings.Repeat("9", 2*maxLine) + "\nmoves\nresign")
	f.Fuzz(func(t *testing.T, typed string) {
		if said := converse(t, "tictactoe", Options{In: strings.NewReader(typed), Echo: true}, &clock.Fake{}); strings.ContainsAny(said, "\x1b\r\a") {
			t.Errorf("%q steered the terminal: %q", typed, said)
		}
	})
}

func TestAnAnswerThatEndsItsQuestionIsNotRefused(t *testing.T) {
	var out strings.Builder
	ctx, cancel := context.WithCancel(t.Context())
	err := New(Options{In: strings.NewReader("claim win\n"), Out: &out, Language: words.English()}).Ask(ctx, Question{Prompt: words.New("console.choose")}, func(string) error {
		cancel()
		return ctx.Err()
	})
	if !errors.Is(err, context.Canceled) || strings.Contains(out.String(), "Sorry") {
		t.Errorf("got %v after %q", err, out.String())
	}
}
