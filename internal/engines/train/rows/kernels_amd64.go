//go:build !purego

package rows

import "golang.org/x/sys/cpu"

// vectors is tested by each kernel, which jumps to its twin if it is false.
//
//nolint:unused // Only assembly reads it.
var vectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func fastCombine(sum *Row, rows []Row, factors []float32)

//go:noescape
func fastProject(sums []float32, rows []Row, onto *Row)

//go:noescape
func fastSpread(rows []Row, factors []float32, what *Row)

//go:noescape
func fastGather(sums, table []Row, picks []Pick, floor, rounder float32)

//go:noescape
func fastScatter(table, rows []Row, picks []Pick)

//go:noescape
func fastGate(rows []Row, base *Row, factors []float32, what *Row)

//go:noescape
func fastAdam(weights, slopes, means, squares []Row, step *step)

//go:noescape
func fastAddPicked(sum *Wide, table []Wide, picks []int32)

//go:noescape
func fastSpreadPicked(table []Wide, picks []int32, factors []float32, what *Wide, limit float32)
