package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseLargePages spares most probes a walk through the page tables. It is
// only advice, so a refusal does no harm.
func adviseLargePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*int(unsafe.Sizeof(bucket{})))
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE)
}
