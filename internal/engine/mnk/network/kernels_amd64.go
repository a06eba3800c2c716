//go:build !purego

package network

import (
	"golang.org/x/sys/cpu"

	"github.com/parlor-games/parlor/internal/engine/mnk/board"
)

// vectors is tested by each kernel, which jumps to its twin if it is false.
//
//nolint:unused // Only assembly reads it.
var vectors = cpu.X86.HasAVX2

//go:noescape
func fastChange(s *state, touches []touch, marks Views)

//go:noescape
func fastLayer(output *Vector, inputs []int16, bias *[Channels]int32, pairs []Pair, floor int16)

//go:noescape
func fastDot(left, right *Vector) int32

//go:noescape
func fastRank(s *state, wishes *[2]Vector, ranks []int32, moves []board.Cell)
