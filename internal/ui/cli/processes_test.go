package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// hangingBot is the program "hanging-bot ADDRESS". It starts a child at once, greets, and never moves.
// Each of the two holds a connection to the address, by which a test on any system sees it end.
func hangingBot() {
	if len(os.Args) == 2 {
		self, _ := os.Executable()
		child := exec.Command(self, os.Args[1], "child")
		ready, _ := child.StdoutPipe()
		_ = child.Start()
		_, _ = bufio.NewReader(ready).ReadString('\n')
		requests := bufio.NewScanner(os.Stdin)
		requests.Scan()
		fmt.Println("{}")
		requests.Scan()
	}
	if connection, err := net.Dial("tcp", os.Args[1]); err == nil {
		if len(os.Args) > 2 {
			fmt.Println("ready")
		}
		_, _ = io.Copy(io.Discard, connection)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func program(t *testing.T, home string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), filepath.Join(*programFolder, "parlor"), args...)
	command.Env = append(os.Environ(), "PARLOR_HOME="+home, "PARLOR_DB=", "LC_ALL=C")
	return command
}

func TestABotThatHangsEndsWithItsChild(t *testing.T) {
	for name, test := range map[string]struct {
		clock  string
		end    func(*os.Process) error
		stored string
	}{
		"out of time": {"time=2s,margin=1s", func(*os.Process) error { return nil }, `"reason":"forfeit"`},
		"Ctrl-C":      {"time=10m", pressCtrlC, `"over":false`},
		"killed":      {"time=10m", (*os.Process).Kill, `"over":false`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, listener := t.TempDir(), must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
			defer listener.Close()
			deadline := time.Now().Add(3 * time.Minute)
			_ = listener.SetDeadline(deadline)
			game := program(t, home, "play", "tictactoe", "dumb", fmt.Sprintf("engine:cmd=hanging-bot %s,timeout=10m,%s", listener.Addr(), test.clock))
			game.SysProcAttr = ownTerminal()
			if err := game.Start(); err != nil {
				t.Fatal(err)
			}
			family := []net.Conn{must(listener.Accept())}
			// The bot calls once it is asked to move, unless its time is up before that.
			if name != "out of time" {
				family = append(family, must(listener.Accept()))
			}
			if err := test.end(game.Process); err != nil {
				t.Fatal(err)
			}
			for _, connection := range family {
				_ = connection.SetDeadline(deadline)
				if _, err := io.Copy(io.Discard, connection); errors.Is(err, os.ErrDeadlineExceeded) {
					t.Fatal("the bot or its child lives on")
				}
				connection.Close()
			}
			if err := game.Wait(); (err != nil) != (name == "killed") {
				t.Errorf("the game ends with %v", err)
			}
			if stored := string(must(program(t, home, "export").Output())); !strings.Contains(stored, test.stored) {
				t.Errorf("the library holds %s", stored)
			}
		})
	}
}

func TestAClosedPipeIsNoNews(t *testing.T) {
	reader, writer, _ := os.Pipe()
	defer writer.Close()
	reader.Close()
	var messages strings.Builder
	command := program(t, t.TempDir(), "show", "othello")
	command.Stdout, command.Stderr = writer, &messages
	if err := command.Run(); command.ProcessState.ExitCode() != statusFailed || messages.Len() > 0 {
		t.Errorf("%v: %s", err, &messages)
	}
}
