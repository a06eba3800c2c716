//go:build unix

package outside

import (
	"os/exec"
	"syscall"
)

// keeperScript waits for the end of its input, which comes when we end in
// whichever way, and then kills its own process group.
const keeperScript = `trap '' HUP INT TERM; read line; kill -s KILL 0`

// family is a program and all that it starts: one process group. A keeper leads
// it, which also keeps the group's number from being reused before we kill it.
type family struct {
	// keeper is nil on a system without /bin/sh, where the program leads.
	keeper         *exec.Cmd
	group, program int
}

func startFamily(command *exec.Cmd) (*family, error) {
	f := &family{keeper: startKeeper()}
	if f.keeper != nil {
		f.group = f.keeper.Process.Pid
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.group}
	dieWithParent(command.SysProcAttr)
	if err := command.Start(); err != nil {
		f.kill()
		return nil, err
	}
	if f.program = command.Process.Pid; f.keeper == nil {
		f.group = f.program
	}
	return f, nil
}

func startKeeper() *exec.Cmd {
	keeper := exec.Command("/bin/sh", "-c", keeperScript)
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	// The command holds our end of the pipe until Wait.
	if _, err := keeper.StdinPipe(); err != nil || keeper.Start() != nil {
		return nil
	}
	return keeper
}

func (f *family) kill() {
	if f.group != 0 {
		_ = syscall.Kill(-f.group, syscall.SIGKILL) // It fails only if nobody is left.
	}
	if f.keeper != nil {
		_ = f.keeper.Wait()
	}
}
