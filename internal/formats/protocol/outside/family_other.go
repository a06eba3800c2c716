//go:build unix && !linux

package outside

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// Measuring memory starts a program here, so it is done seldom, and never on a player's clock.
const memoryInterval, quickMeasure = 250 * time.Millisecond, false

// dieWithParent has no signal to ask for here, so the keeper does it alone.
func dieWithParent(*syscall.SysProcAttr) {}

// cpuTime is unknown here until the process has ended.
func (*family) cpuTime() time.Duration { return 0 }

// exceeds reports whether the group has more than so many bytes resident.
func (f *family) exceeds(limit int64) bool {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	var total int64
	for line := range strings.Lines(string(table)) {
		var group int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &group, &kilobytes); err == nil && group == f.group {
			total += kilobytes << 10
		}
	}
	return total > limit
}
