//go:build !purego

package bitboard

func fastMobility(own, other uint64) (ownMoves, otherMoves int)

//go:noescape
func fastExpand(own, other, moves, odd uint64, children *Children) int

// For one set of moves or flips, two lanes save no more than it costs to fill them.

func fastMoves(own, other uint64) uint64 { return plainMoves(own, other) }

func fastFlips(own, other uint64, cell int) uint64 { return plainFlips(own, other, cell) }

func fastSolveLast(own, other, odd uint64, alpha int) (score, nodes int) {
	return plainSolveLast(own, other, odd, alpha)
}
