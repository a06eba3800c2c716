//go:build unix && !linux

package outside

import (
	"syscall"
	"time"
)

// dieWithParent has no signal to ask for here, so the keeper does it alone.
func dieWithParent(*syscall.SysProcAttr) {}

// runningTime is unknown here until the process has ended.
func runningTime(_, _ int) time.Duration { return 0 }
