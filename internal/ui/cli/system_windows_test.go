package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var systemPrograms = map[string]func(){
	"press-ctrl-c": pressInConsole,
	"browser":      func() { _ = os.Rename(os.Args[1], os.Args[1]+".shown") },
}

func ownTerminal() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// pressCtrlC needs a program of its own, since the key reaches all that share the console.
func pressCtrlC(process *os.Process) error {
	press := exec.Command("press-ctrl-c", strconv.Itoa(process.Pid))
	press.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	return press.Run()
}

func pressInConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	attached, _, _ := kernel.NewProc("AttachConsole").Call(uintptr(must(strconv.Atoi(os.Args[1]))))
	_, _, _ = kernel.NewProc("SetConsoleCtrlHandler").Call(0, 1)
	if attached == 0 || windows.GenerateConsoleCtrlEvent(windows.CTRL_C_EVENT, 0) != nil {
		os.Exit(1)
	}
}

// doubleClick starts the program as Explorer does, but for the window: without arguments, in a console of its own.
func doubleClick(t *testing.T) *os.Process {
	var started windows.ProcessInformation
	startup := windows.StartupInfo{Cb: uint32(unsafe.Sizeof(windows.StartupInfo{}))}
	path := must(windows.UTF16PtrFromString(`"` + must(exec.LookPath("parlor")) + `"`))
	if err := windows.CreateProcess(nil, path, nil, nil, false, windows.CREATE_NO_WINDOW, nil, nil, &startup, &started); err != nil {
		t.Fatal(err)
	}
	process := must(os.FindProcess(int(started.ProcessId)))
	t.Cleanup(func() {
		_ = process.Kill()
		_, _ = process.Wait()
	})
	return process
}

func TestADoubleClickOpensTheBrowser(t *testing.T) {
	home := t.TempDir()
	for key, value := range map[string]string{"PARLOR_HOME": home, "PARLOR_DB": "", "PARLOR_LISTEN": "127.0.0.1:0", "BROWSER": "browser"} {
		t.Setenv(key, value)
	}
	opened := func() string {
		for began := time.Now(); time.Since(began) < 2*time.Minute; time.Sleep(20 * time.Millisecond) {
			if page, err := os.ReadFile(filepath.Join(home, "open.html.shown")); err == nil && os.Remove(filepath.Join(home, "open.html.shown")) == nil {
				return string(page)
			}
		}
		t.Fatal("no browser was opened")
		return ""
	}
	doubleClick(t)
	first := opened()
	second := doubleClick(t)
	if again := opened(); !strings.Contains(first, "/host/") || again != first {
		t.Errorf("the first click opens %s\nand the second %s", first, again)
	}
	if state := must(second.Wait()); !state.Success() {
		t.Errorf("the second click ends with %v", state)
	}
}
