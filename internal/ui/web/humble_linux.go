package web

import (
	"runtime"
	"syscall"
)

// humbleNiceness leaves a search a tenth of a contested processor. With less,
// the garbage collector would wait too long for it.
const humbleNiceness = 10

// goHumbly starts work on a thread that gives way to those that serve games.
func goHumbly(work func()) {
	go func() {
		// A thread cannot get its priority back, so it stays locked and ends with the work.
		runtime.LockOSThread()
		if syscall.Gettid() == syscall.Getpid() {
			// The main thread would never end. While it is held, the work gets another.
			defer runtime.UnlockOSThread()
			begun := make(chan struct{})
			goHumbly(func() {
				close(begun)
				work()
			})
			<-begun
			return
		}
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), humbleNiceness)
		work()
	}()
}
