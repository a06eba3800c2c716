//go:build !purego

package network

import (
	"golang.org/x/sys/cpu"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// Each kernel tests these, and jumps to its plain twin or its AVX-512 form.
var (
	vectors = cpu.X86.HasAVX2
	// The kernels need no VBMI2, but processors without it lower their clock for AVX-512.
	avx512 = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2
)

//go:noescape
func fastChange(s *state, touches []touch, replaced *[maxTouches]uint16, first int, marks Views)

//go:noescape
func fastLayer(l *layer, output *Vector, inputs []int16)

//go:noescape
func fastDot(left, right *Vector) int32

//go:noescape
func fastRank(s *state, rankWeights *[2]Vector, ranks []int32, moves []board.Cell)

//nolint:unused // Only assembly jumps to it.
//go:noescape
func avx512Change(s *state, touches []touch, replaced *[maxTouches]uint16, first int, marks Views)

//nolint:unused // Only assembly jumps to it.
//go:noescape
func avx512Layer(l *layer, output *Vector, inputs []int16)

//nolint:unused // Only assembly jumps to it.
//go:noescape
func avx512Rank(s *state, rankWeights *[2]Vector, ranks []int32, moves []board.Cell)
