package outside

import (
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program and all that it starts: one job, which the system kills
// when its last handle closes, as ours does when we end in whichever way.
type family struct {
	mutex sync.Mutex
	job   windows.Handle
}

// resumeProcess needs no handle of a thread, which os/exec does not keep.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func startFamily(command *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &family{job: job}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		// It waits until it is in the job, so that no child is left outside. Its own group keeps
		// the console's Ctrl-C from it, which would otherwise look like a crash.
		command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
		err = command.Start()
	}
	if err != nil {
		f.kill()
		return nil, err
	}
	// These fail only for a program that has ended already, and its crash is reported.
	_ = command.Process.WithHandle(func(handle uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(handle))
		_, _, _ = resumeProcess.Call(handle)
	})
	return f, nil
}

func (f *family) kill() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	_ = windows.CloseHandle(f.job)
	f.job = 0
}

func (f *family) cpuTime() time.Duration {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, whose unit is 100 ns.
	var times struct {
		user, kernel int64
		_            [4]int64
	}
	if f.job == 0 || windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&times)), uint32(unsafe.Sizeof(times)), nil) != nil {
		return 0
	}
	return time.Duration(times.user+times.kernel) * 100
}

// Measuring memory is quick here, so it is done at every answer too.
const memoryInterval, quickMeasure = 50 * time.Millisecond, true

// exceeds reports whether the job has ever had more than so many bytes committed.
func (f *family) exceeds(limit int64) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var usage windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	if f.job == 0 || windows.QueryInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&usage)), uint32(unsafe.Sizeof(usage)), nil) != nil {
		return false
	}
	return int64(usage.PeakJobMemoryUsed) > limit
}
