package outside

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/formats/protocol/jsonl"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

// TestMain lets the test binary be a bot: "as-bot MANNER".
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "as-bot" {
		behave(os.Args[2])
		return
	}
	// The race detector would otherwise wait for a second at each bot's exit.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

func botConfig(manner string) Config {
	self, _ := os.Executable()
	return Config{Command: []string{self, "as-bot", manner}, Protocol: jsonl.Protocol, Timeout: time.Minute}
}

func seat(t testing.TB, config Config, spec string) *Player {
	t.Helper()
	seated, err := New(config, spectest.Load(t, spec))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { seated.Close() })
	return seated
}

// behave plays the first legal move, but shows its manner in seat 2.
func behave(manner string) {
	if answer, isBrain := strings.CutPrefix(manner, "brain:"); isBrain {
		brain(answer)
		return
	}
	name := manner
	switch manner {
	case "idles":
		time.Sleep(time.Hour)
	case "swells":
		misbehave("hoards")
	case "hosts":
		host()
	case "breeds":
		idler := botConfig("idles").Command
		child := exec.Command(idler[0], idler[1:]...)
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if child.Start() == nil {
			name = fmt.Sprint(os.Getpid(), child.Process.Pid)
		}
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var request wire.Request
		if json.Unmarshal(lines.Bytes(), &request) != nil || request.Type == wire.HelloType {
			_ = json.NewEncoder(os.Stdout).Encode(wire.Reply{Name: name})
			continue
		}
		if request.Seat == 2 {
			misbehave(manner)
		}
		fmt.Printf("{\"move\":%q}\n", request.Legal[0])
	}
	if manner == "lingers" || manner == "breeds" {
		time.Sleep(time.Hour)
	}
}

func misbehave(manner string) {
	switch manner {
	case "crashes", "breeds":
		fmt.Fprintln(os.Stderr, "first words\n\x1b[31mlast words")
		os.Exit(3)
	case "stalls":
		time.Sleep(time.Hour)
	case "dawdles":
		time.Sleep(50 * time.Millisecond)
	case "hoards":
		held := bytes.Repeat([]byte{1}, 80<<20)
		time.Sleep(time.Hour)
		runtime.KeepAlive(held)
	case "delegates":
		child := botConfig("swells").Command
		_ = exec.Command(child[0], child[1:]...).Run()
	case "churns":
		// Left to itself, the collector would wait until the heap has doubled.
		held := make([][]byte, 34)
		for index := range 150 {
			held[index%len(held)] = bytes.Repeat([]byte{1}, 1<<20)
			runtime.Gosched()
		}
	case "floods":
		flood(os.Stdout, `{"type":"info","text":"`+strings.Repeat("x", 9000)+"\"}\n")
	case "floods-blank":
		flood(os.Stdout, strings.Repeat(" ", 9000)+"\n")
	case "floods-stderr":
		flood(os.Stderr, strings.Repeat("x", 9000))
	case "rambles":
		flood(os.Stdout, strings.Repeat("x", 9000))
	default:
		// Any other manner is the line to say.
		fmt.Println(strings.TrimPrefix(manner, "behaves"))
	}
}

func flood(stream *os.File, text string) {
	for {
		fmt.Fprint(stream, text)
	}
}

// host seats a bot that has a child, prints the ids of both, and waits to be killed.
func host() {
	rules, _ := catalog.Load("tictactoe")
	seated, _ := New(botConfig("breeds"), rules)
	_, _ = seated.Move(context.Background(), player.Turn{Position: rules.Start(nil)})
	fmt.Println(seated.Name())
	time.Sleep(time.Hour)
}
