package outside

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
)

// wantEnded waits for two processes to end. One that nobody has reaped counts as ended.
func wantEnded(t *testing.T, ids string) {
	t.Helper()
	if len(strings.Fields(ids)) != 2 {
		t.Fatalf("%q is not a bot and its child", ids)
	}
	for id := range strings.FieldsSeq(ids) {
		for began := time.Now(); ; time.Sleep(time.Millisecond) {
			if stat, err := os.ReadFile("/proc/" + id + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
				break
			}
			if time.Since(began) > time.Minute {
				t.Fatalf("process %s lives on", id)
			}
		}
	}
}

func TestCloseEndsAGrandchild(t *testing.T) {
	seated := seat(t, botConfig("breeds"), "tictactoe")
	wantFirstMove(t, seated)
	seated.config.Timeout = time.Millisecond
	seated.Close()
	wantEnded(t, seated.Name())
}

func TestNobodyOutlivesAKilledRun(t *testing.T) {
	command := botConfig("hosts").Command
	run := exec.Command(command[0], command[1:]...)
	output, err := run.StdoutPipe()
	if err == nil {
		err = run.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	ids, _ := bufio.NewReader(output).ReadString('\n')
	_ = run.Process.Kill()
	_ = run.Wait()
	wantEnded(t, ids)
}

func TestCPUTimeCountsALivingChild(t *testing.T) {
	config := botConfig("behaves")
	config.Command = []string{"/bin/sh", "-c", `while :; do :; done & exec "$0" as-bot behaves`, config.Command[0]}
	seated := seat(t, config, "tictactoe")
	if _, err := seated.Move(t.Context(), protocoltest.Turn(t, seated.rules, "", "")); err != nil {
		t.Fatal(err)
	}
	// The bot itself is idle now, so all further time is the child's.
	want := seated.CPUTime() + 5*tick
	for began := time.Now(); seated.CPUTime() < want; time.Sleep(tick) {
		if time.Since(began) > time.Minute {
			t.Fatalf("the time stays at %v", seated.CPUTime())
		}
	}
	if seated.Close(); seated.CPUTime() < want {
		t.Errorf("the time fell to %v at the end", seated.CPUTime())
	}
}
