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

// Measuring memory is quick here, so it is done at every answer too.
const memoryInterval, quickMeasure = 50 * time.Millisecond, true

func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// statOf is empty for a process that has gone.
func statOf(process int) []string {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", process))
	if fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])); len(fields) > lastTimeField {
		return fields
	}
	return nil
}

// members lists the program and its descendants, even those that a sandbox has put in another group.
func (f *family) members() []int {
	// Once the program has gone, its number may be a stranger's.
	if fields := statOf(f.program); fields == nil || fields[groupField] != strconv.Itoa(f.group) {
		return nil
	}
	found := []int{f.program}
	for next := 0; next < len(found); next++ {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", found[next]))
		for _, list := range lists {
			children, _ := os.ReadFile(list)
			for field := range strings.FieldsSeq(string(children)) {
				child, _ := strconv.Atoi(field)
				found = append(found, child)
			}
		}
	}
	return found
}

func (f *family) cpuTime() (total time.Duration) {
	for _, process := range f.members() {
		if fields := statOf(process); fields != nil {
			total += max(ticksIn(fields[firstTimeField:childTimeField]), ownTime(process)) + ticksIn(fields[childTimeField:lastTimeField+1])
		}
	}
	return total
}

// exceeds reports whether one member has ever had more than so many bytes resident, or all together have now.
func (f *family) exceeds(limit int64) bool {
	members := f.members()
	var peaks, shares int64
	for _, process := range members {
		peak := sizeIn(process, "status", "VmHWM")
		if peaks += peak; peak > limit {
			return true
		}
	}
	if peaks <= limit {
		return false
	}
	// This is slower to read, but counts only once the pages that a fork has left shared.
	for _, process := range members {
		shares += sizeIn(process, "smaps_rollup", "Pss")
	}
	return shares > limit
}

// sizeIn reads a line such as "VmHWM: 12 kB", and is 0 if the process has gone.
func sizeIn(process int, file, key string) int64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", process, file))
	_, rest, _ := strings.Cut(string(text), "\n"+key+":")
	var kilobytes int64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10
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
