//go:build unix

package cli

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// runOnTerminal types the keys once the full screen has opened, and gives all that was written.
func runOnTerminal(t *testing.T, home, keys string, args ...string) (status int, written string) {
	t.Helper()
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Skip("there is no pseudo-terminal:", err)
	}
	defer keyboard.Close()
	if err := pty.Setsize(keyboard, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	before, _ := term.GetState(int(terminal.Fd()))
	output := make(chan string)
	go func() {
		var seen bytes.Buffer
		for letter := make([]byte, 1); !strings.HasSuffix(seen.String(), "Parlor"); seen.Write(letter) {
			if _, err := keyboard.Read(letter); err != nil {
				break
			}
		}
		_, _ = keyboard.WriteString(keys)
		_, _ = io.Copy(&seen, keyboard)
		output <- seen.String()
	}()
	settings := map[string]string{"PARLOR_HOME": home, "TERM": "xterm"}
	defer time.AfterFunc(3*time.Minute, func() { panic("the full screen does not end") }).Stop()
	status = Run(t.Context(), Process{Args: append([]string{"parlor"}, args...), In: terminal, Out: terminal, Err: terminal, Getenv: func(key string) string { return settings[key] }})
	if after, _ := term.GetState(int(terminal.Fd())); !reflect.DeepEqual(before, after) {
		t.Error("the terminal is not restored")
	}
	terminal.Close()
	return status, <-output
}

func TestWholeGameOnATerminal(t *testing.T) {
	const leaveScreen = "\x1b[?1049l"
	home := t.TempDir()
	file := filepath.Join(home, "games.jsonl")
	for _, sitting := range []struct {
		keys, farewell string
		args           []string
	}{
		{"\r1\r\x03", "parlor resume 1", []string{"play", "tictactoe", "human:name=Ana", "human"}},
		{"\x1b[A\rc1\rb3\rq", "Ana (X) wins with the line b1, b2, b3.", []string{"resume"}},
	} {
		status, written := runOnTerminal(t, home, sitting.keys, append(sitting.args, "--record", file)...)
		if _, left, _ := strings.Cut(written, leaveScreen); status != 0 || !strings.Contains(left, sitting.farewell) {
			t.Fatalf("%v ended with status %d and %q", sitting.args, status, written)
		}
	}
	if records, _ := os.ReadFile(file); bytes.Count(records, []byte("\n")) != 2 || !bytes.Contains(records, []byte(`["b2","a1","b1","c1","b3"]`)) {
		t.Errorf("the records are %s", records)
	}
}

func TestBadArgumentsOpenNoScreen(t *testing.T) {
	for _, line := range []string{"play chess", "play five human script:file=missing", "play --clock x", "series cube:players=3", "puzzle five 0", "review 9", "resume"} {
		if status, written := runOnTerminal(t, t.TempDir(), "", strings.Fields(line)...); status != statusBadInput || strings.Contains(written, "\x1b[?1049h") {
			t.Errorf("%s ended with status %d and %q", line, status, written)
		}
	}
}
