package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// runWith runs a command line in this process, and gives its status and its standard error.
func runWith(ctx context.Context, t *testing.T, in io.Reader, out io.Writer, args ...string) (int, string) {
	var messages strings.Builder
	environment := map[string]string{"PARLOR_HOME": t.TempDir()}
	getenv := func(key string) string { return environment[key] }
	return Run(ctx, Process{Args: append([]string{"parlor"}, args...), In: in, Out: out, Err: &messages, Getenv: getenv}), messages.String()
}

// stalledInput has Ctrl-C pressed while it is waited for.
type stalledInput struct {
	interrupt func()
	released  <-chan struct{}
}

func (s stalledInput) Read([]byte) (int, error) {
	s.interrupt()
	<-s.released
	return 0, io.EOF
}

func TestCtrlCEndsAWaitForStandardInput(t *testing.T) {
	for _, command := range []string{"solve tictactoe --file -", "convert - --to sgf", "import -", "review -"} {
		ctx, interrupt := context.WithCancel(t.Context())
		status, messages := runWith(ctx, t, stalledInput{interrupt, t.Context().Done()}, io.Discard, strings.Fields(command)...)
		if status != statusFailed || !strings.Contains(messages, "interrupted") || strings.Count(messages, "\n") != 1 {
			t.Errorf("%s: status %d, %q", command, status, messages)
		}
	}
}

type failingOutput struct{ err error }

func (f failingOutput) Write([]byte) (int, error) { return 0, f.err }

func TestLostResultsAreAFailure(t *testing.T) {
	for _, command := range []string{"show othello", "version", "analyze tictactoe", "perft tictactoe 1 --json"} {
		status, messages := runWith(t.Context(), t, nil, failingOutput{syscall.ENOSPC}, strings.Fields(command)...)
		if status != statusFailed || !strings.Contains(messages, "could not be written") {
			t.Errorf("%s: status %d, %q", command, status, messages)
		}
	}
}

func TestAGameIsRecordedWhenItsReaderLeaves(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.jsonl")
	status, messages := runWith(t.Context(), t, nil, failingOutput{errClosedPipe}, "play", "othello", "dumb", "dumb", "--moves", "f5", "--record", path)
	recorded, err := os.ReadFile(path)
	if status != statusFailed || messages != "" || !strings.Contains(string(recorded), `"moves":["f5"],"given":1,"over":false`) {
		t.Errorf("status %d, %q; recorded %q, %v", status, messages, recorded, err)
	}
}
