package checkup

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol/jsonl"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

const examples = "../../../../examples/"

func compile(t *testing.T, folder, compiler string, args ...string) {
	t.Helper()
	build := exec.Command(need(t, compiler), args...)
	build.Dir = folder
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

// wantTrouble asks a bot for a move within 128 MiB of memory, and wants a fault that holds this text, or none.
func wantTrouble(t *testing.T, want string, command ...string) {
	t.Helper()
	rules := spectest.Load(t, "tictactoe")
	program, err := outside.New(outside.Config{Command: command, Protocol: jsonl.Protocol, Limits: engine.Limits{Memory: 128 << 20}, Timeout: time.Minute}, rules)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	if _, err := program.Move(t.Context(), protocoltest.Turn(t, rules, "", "")); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("%v: got %v, want %q", command[1:], err, want)
	}
}

func TestStartersAreShort(t *testing.T) {
	for _, path := range []string{"python/bot.py", "go/main.go", "java/Bot.java", "cpp/bot.cpp", "javascript/bot.mjs"} {
		if text, err := os.ReadFile(examples + path); err != nil || bytes.Count(text, []byte("\n")) >= 60 {
			t.Errorf("%s has 60 lines or more (%v)", path, err)
		}
	}
}

func TestPythonStarter(t *testing.T) {
	python := need(t, "python3")
	wantAllPassed(t, jsonl.Protocol, []string{python, examples + "python/bot.py"}, "renju", "othello", "cube:players=3")
	wantTrouble(t, `saying "ValueError: no move on"`, python, "-c", `raise ValueError("no move on\nXO-\n-X-")`)
}

func TestGoStarter(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "mybot.exe")
	compile(t, examples+"go", "go", "build", "-buildvcs=false", "-o", binary, ".")
	wantAllPassed(t, jsonl.Protocol, []string{binary}, "tictactoe", "reversi", "cube")
}

func TestJavaStarter(t *testing.T) {
	java, classes := need(t, "java"), t.TempDir()
	compile(t, "", "javac", "-J-XX:TieredStopAtLevel=1", "-d", classes, examples+"java/Bot.java", "testdata/Trouble.java")
	wantAllPassed(t, jsonl.Protocol, []string{java, "-XX:TieredStopAtLevel=1", "-cp", classes, "Bot"}, "othello")
	for manner, want := range map[string]string{"crashes": "java.lang.StackOverflowError", "hoards": "java.lang.OutOfMemoryError", "churns": ""} {
		wantTrouble(t, want, java, "-XX:TieredStopAtLevel=1", "-cp", classes, "Trouble", manner)
	}
}

func TestCPlusPlusStarter(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "mybot.exe")
	compile(t, examples+"cpp", "g++", "-o", binary, "bot.cpp")
	wantAllPassed(t, jsonl.Protocol, []string{binary}, "othello", "cube:players=3")
}

func TestJavaScriptStarter(t *testing.T) {
	node := need(t, "node")
	wantAllPassed(t, jsonl.Protocol, []string{node, examples + "javascript/bot.mjs"}, "othello")
	for manner, want := range map[string]string{"crashes": `saying "TypeError: `, "hoards": "more than its 128 MiB", "churns": ""} {
		wantTrouble(t, want, node, "testdata/trouble.cjs", manner)
	}
}
