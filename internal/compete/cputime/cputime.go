// Package cputime measures the processor time of one call, while other
// goroutines of the process are busy too.
package cputime

import (
	"runtime"
	"time"
)

// Of runs work on a thread of its own, and gives that thread's time. It leaves
// out the goroutines that work starts.
func Of(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	before := threadTime()
	work()
	return threadTime() - before
}
