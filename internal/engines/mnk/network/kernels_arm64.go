//go:build !purego

package network

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

//go:noescape
func fastChange(s *state, touches []touch, replaced *[maxTouches]uint16, first int, marks Views)

//go:noescape
func fastLayer(l *layer, output *Vector, inputs []int16)

//go:noescape
func fastDot(left, right *Vector) int32

//go:noescape
func fastRank(s *state, rankWeights *[2]Vector, ranks []int32, moves []board.Cell)
