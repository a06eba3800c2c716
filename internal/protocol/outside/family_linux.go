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
)

// tick is the unit of /proc, which is the same on every architecture.
const tick = 10 * time.Millisecond

// The places in /proc/PID/stat, counted after the program's name.
const (
	groupField     = 2
	firstTimeField = 11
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
	var total time.Duration
	for _, field := range fields[firstTimeField : lastTimeField+1] {
		ticks, _ := strconv.Atoi(field)
		total += time.Duration(ticks) * tick
	}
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
