//go:build !purego

package bitboard

import "golang.org/x/sys/cpu"

// Vectors reports whether the kernels run. Each kernel tests it and jumps to
// its twin, which lets the methods that call them be inlined.
var Vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func fastMoves(own, other uint64) uint64

func fastMobility(own, other uint64) (ownMoves, otherMoves int)

func fastFlips(own, other uint64, cell int) uint64

//go:noescape
func fastExpand(own, other, moves, odd uint64, children *Children) int

func fastSolveLast(own, other, odd uint64, alpha int) (score, nodes int)

//nolint:unused // fastSolveLast jumps to it.
func vectorSolveLast(own, other, odd uint64, alpha int) (score, nodes int)

// Prefetch asks the processor to bring a word into its cache.
//
//go:noescape
func Prefetch(address *uint64)
