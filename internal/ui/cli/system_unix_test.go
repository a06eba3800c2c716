//go:build unix

package cli

import (
	"os"
	"syscall"
)

var systemPrograms map[string]func()

func ownTerminal() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// pressCtrlC signals the whole group, as a terminal does.
func pressCtrlC(process *os.Process) error { return syscall.Kill(-process.Pid, syscall.SIGINT) }
