//go:build !purego

package pattern

import "golang.org/x/sys/cpu"

// vectors is tested by each kernel, which jumps to its twin if it is false.
//
//nolint:unused // Only assembly reads it.
var vectors = cpu.X86.HasAVX2

//go:noescape
func fastAdvance(layout *layout, after, before *Features, cell int, flips uint64)

//go:noescape
func fastSum(layout *layout, features *Features, weights *table) int
