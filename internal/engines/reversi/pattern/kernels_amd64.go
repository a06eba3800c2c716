//go:build !purego

package pattern

import "golang.org/x/sys/cpu"

// Each kernel tests these and jumps to its twin or its AVX-512 form.
//
//nolint:unused // Only assembly reads them.
var vectors, avx512 = cpu.X86.HasAVX2, cpu.X86.HasAVX512BW

//go:noescape
func fastAdvance(layout *layout, after, before *Features, cell int, flips uint64)

//go:noescape
func fastSum(layout *layout, features *Features, rows *rows, head *Head, own, other *Vector) int

//nolint:unused // Only assembly jumps to it.
//go:noescape
func avx512Sum(layout *layout, features *Features, rows *rows, head *Head, own, other *Vector) int
