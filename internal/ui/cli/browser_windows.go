package cli

import "syscall"

// detached keeps the console's Ctrl-C from reaching a program.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
