//go:build unix

package cli

import "syscall"

// detached keeps the terminal's Ctrl-C and hang-up from reaching a program.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
