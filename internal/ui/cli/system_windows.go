package cli

import (
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// errClosedPipe fails a write whose reader has left.
const errClosedPipe = windows.ERROR_NO_DATA

// detached keeps the console's Ctrl-C from a browser that we start.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// adapt asks Windows for what the environment and the shell give elsewhere.
func (p *Process) adapt() {
	p.Languages, _ = windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	p.HasWildcards = true
	// The classic console prints escape sequences as text until it is told otherwise.
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if mode, isConsole := consoleMode(stream); isConsole {
			_ = windows.SetConsoleMode(windows.Handle(stream.Fd()), mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
		}
	}
	// A shell would share the console, and a program that drives us would give us a pipe.
	if _, isConsole := consoleMode(os.Stdin); isConsole && len(p.Args) == 1 {
		var first uint32
		sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&first)), 1)
		p.IsClicked = sharers == 1
	}
}

func consoleMode(stream *os.File) (mode uint32, isConsole bool) {
	err := windows.GetConsoleMode(windows.Handle(stream.Fd()), &mode)
	return mode, err == nil
}
