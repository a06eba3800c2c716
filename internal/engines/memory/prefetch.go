//go:build (amd64 || arm64) && !purego

package memory

import "unsafe"

// Prefetch asks the processor to bring an address into its cache.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
