//go:build !(amd64 || arm64) || purego

package bitboard

func fastMoves(own, other uint64) uint64 { return plainMoves(own, other) }

func fastMobility(own, other uint64) (int, int) { return plainMobility(own, other) }

func fastFlips(own, other uint64, cell int) uint64 { return plainFlips(own, other, cell) }

func fastExpand(own, other, moves, odd uint64, children *Children) int {
	return plainExpand(own, other, moves, odd, children)
}

func fastSolveLast(own, other, odd uint64, alpha int) (score, nodes int) {
	return plainSolveLast(own, other, odd, alpha)
}
