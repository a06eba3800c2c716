//go:build !(amd64 || arm64) || purego

package network

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

func fastChange(s *state, touches []touch, replaced *[maxTouches]uint16, first int, marks Views) {
	plainChange(s, touches, replaced, first, marks)
}

func fastLayer(l *layer, output *Vector, inputs []int16) { plainLayer(l, output, inputs) }

func fastDot(left, right *Vector) int32 { return plainDot(left, right) }

func fastRank(s *state, rankWeights *[2]Vector, ranks []int32, moves []board.Cell) {
	plainRank(s, rankWeights, ranks, moves)
}
