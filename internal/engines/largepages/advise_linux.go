package largepages

import "golang.org/x/sys/unix"

// It is only advice, so a refusal does no harm.
func advise(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
