// Package memory speeds up the large tables that a search probes at random.
package memory

import "unsafe"

// Large makes a slice that lies in large pages where the system has them. That
// spares most probes a walk through the page tables.
func Large[Entry any](length int64) []Entry {
	entries := make([]Entry, length)
	advise(unsafe.Pointer(&entries[0]), uintptr(length)*unsafe.Sizeof(entries[0]))
	return entries
}
