package cli

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startServer runs the real program as a shell runs a job, in a process group of its own.
func startServer(t *testing.T, home string, command ...string) (server *exec.Cmd, origin string) {
	t.Helper()
	server = exec.CommandContext(t.Context(), command[0], append(command[1:], "--listen", "127.0.0.1:0")...)
	server.Env, server.SysProcAttr = append(os.Environ(), "PARLOR_HOME="+home, "PARLOR_DB="), &syscall.SysProcAttr{Setpgid: true}
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err == nil {
		t.Cleanup(func() { _ = server.Wait() })
		origin, err = bufio.NewReader(out).ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
	return server, strings.TrimSpace(origin)
}

func TestSecondServerIsRefusedUntilFirstIsKilled(t *testing.T) {
	home := t.TempDir()
	first, origin := startServer(t, home, "parlor", "web", "--no-open")
	second := runBeside(t, home, "web", "--no-open", "--listen", "127.0.0.1:0")
	second.await("is already served at " + origin + ";")
	second.mustExit(1)
	_, _ = first.Process.Kill(), first.Wait()
	startServer(t, home, "parlor", "web", "--no-open")
}

func TestNohupHolds(t *testing.T) {
	server, _ := startServer(t, t.TempDir(), "nohup", "parlor", "web", "--no-open")
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "SigIgn:")
	var ignored uint64
	if _, _ = fmt.Sscanf(rest, "%x", &ignored); err != nil || ignored&(1<<(syscall.SIGHUP-1)) == 0 {
		t.Errorf("SIGHUP is not among the ignored signals %x (%v)", ignored, err)
	}
}

func TestBrowserGetsNoKeyAndOutlivesCtrlC(t *testing.T) {
	home := t.TempDir()
	browser, told := filepath.Join(home, "browser"), filepath.Join(home, "told")
	script := fmt.Sprintf("#!/bin/sh\necho $$ \"$@\" >%s.new\nmv %[1]s.new %[1]s\nexec sleep 120\n", told)
	if err := os.WriteFile(browser, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("BROWSER", browser)
	server, origin := startServer(t, home, "parlor", "web")
	var line []byte
	for began := time.Now(); len(line) == 0 && time.Since(began) < time.Minute; time.Sleep(time.Millisecond) {
		line, _ = os.ReadFile(told)
	}
	id, arguments, _ := strings.Cut(strings.TrimSpace(string(line)), " ")
	pid, err := strconv.Atoi(id)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Kill(pid, syscall.SIGKILL) }()

	key, _ := os.ReadFile(filepath.Join(home, hostKeyFile))
	page, _ := os.ReadFile(arguments)
	if info, err := os.Stat(arguments); err != nil || info.Mode().Perm() != 0o600 || !strings.Contains(string(page), origin+"/host/"+strings.TrimSpace(string(key))) {
		t.Errorf("the browser got %s (%v, %v), which holds %s", arguments, info, err, page)
	}
	// Ctrl-C goes to the job's whole group.
	if group, err := syscall.Getpgid(pid); err != nil || group == server.Process.Pid {
		t.Errorf("the browser is in the server's process group (%v)", err)
	}
}
