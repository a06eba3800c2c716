package memory

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

func advise(start unsafe.Pointer, bytes uintptr) {
	// It is only advice, so a refusal does no harm.
	_ = unix.Madvise(unsafe.Slice((*byte)(start), bytes), unix.MADV_HUGEPAGE)
}
