//go:build !purego

package bitboard

import "golang.org/x/sys/cpu"

// Each kernel tests these and jumps to its twin or its AVX-512 form, which lets
// the methods that call them be inlined.
//
//nolint:unused // Only assembly reads them.
var (
	vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	// The kernels need no BW, but every processor with VL has it, and so one setting turns off both engines' AVX-512.
	avx512 = cpu.X86.HasAVX512VL && cpu.X86.HasAVX512CD && cpu.X86.HasAVX512BW
)

func fastMoves(own, other uint64) uint64

func fastMobility(own, other uint64) (ownMoves, otherMoves int)

func fastFlips(own, other uint64, cell int) uint64

//go:noescape
func fastExpand(own, other, moves, odd uint64, children *Children) int

func fastSolveLast(own, other, odd uint64, alpha int) (score, nodes int)

//nolint:unused // Only assembly jumps to it.
func avx2SolveLast(own, other, odd uint64, alpha int) (score, nodes int)

//nolint:unused // Only assembly jumps to it.
func avx512Moves(own, other uint64) uint64

//nolint:unused // Only assembly jumps to it.
func avx512Mobility(own, other uint64) (ownMoves, otherMoves int)

//nolint:unused // Only assembly jumps to it.
func avx512Flips(own, other uint64, cell int) uint64

//nolint:unused // Only assembly jumps to it.
//go:noescape
func avx512Expand(own, other, moves, odd uint64, children *Children) int

//nolint:unused // Only assembly jumps to it.
func avx512SolveLast(own, other, odd uint64, alpha int) (score, nodes int)
