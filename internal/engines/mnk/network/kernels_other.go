//go:build !amd64 || purego

package network

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

func fastChange(s *state, touches []touch, marks Views) { plainChange(s, touches, marks) }

func fastLayer(output *Vector, inputs []int16, bias *[Channels]int32, pairs []Pair, floor int16) {
	plainLayer(output, inputs, bias, pairs, floor)
}

func fastDot(left, right *Vector) int32 { return plainDot(left, right) }

func fastRank(s *state, wishes *[2]Vector, ranks []int32, moves []board.Cell) {
	plainRank(s, wishes, ranks, moves)
}
