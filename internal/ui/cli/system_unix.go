//go:build unix

package cli

import "syscall"

// errClosedPipe fails a write whose reader has left.
const errClosedPipe = syscall.EPIPE

// detached keeps the terminal's Ctrl-C and hang-up from a browser that we start.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// adapt has nothing to add here, where the environment and the shell do it all.
func (*Process) adapt() {}
