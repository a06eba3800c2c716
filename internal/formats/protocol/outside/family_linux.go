package outside

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// tick is the unit of /proc, which is the same on every architecture.
const tick = 10 * time.Millisecond

// The places in /proc/PID/stat, counted after the program's name.
const (
	groupField     = 2
	firstTimeField = 11
	childTimeField = 13
	lastTimeField  = 14
)

func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// runningTime is the CPU time of a living process and its descendants in the group.
func runningTime(process, group int) time.Duration {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", process))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= lastTimeField || fields[groupField] != strconv.Itoa(group) {
		return 0
	}
	total := max(ticksIn(fields[firstTimeField:childTimeField]), ownTime(process)) + ticksIn(fields[childTimeField:lastTimeField+1])
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", process))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for field := range strings.FieldsSeq(string(children)) {
			child, _ := strconv.Atoi(field)
			total += runningTime(child, group)
		}
	}
	return total
}

func ticksIn(fields []string) (total time.Duration) {
	for _, field := range fields {
		ticks, _ := strconv.Atoi(field)
		total += time.Duration(ticks) * tick
	}
	return total
}

// ownTime reads the clock that clock_getcpuclockid(3) names, since a short run
// takes less than a tick. It is 0 if the process has gone.
func ownTime(process int) time.Duration {
	const kindBits, scheduledTime = 3, 2
	var spent unix.Timespec
	_ = unix.ClockGettime(int32(^process<<kindBits|scheduledTime), &spent)
	return time.Duration(spent.Nano())
}
