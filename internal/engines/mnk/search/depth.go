package search

import (
	"math/bits"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// Depth is counted in sixteenths of a ply, so that a move can cost as much as it surprises.
const onePly = 16

const (
	// A defence against an open three is nearly forced, so it costs less depth. A block of a four costs none.
	defenceCost = onePly / 2
	// A line that ends on an open three goes on, unless it is this far past its depth.
	threeExtension = 6

	// Past freeSurprise, each nat takes so much depth, and more for each doubling of the depth.
	freeSurprise                = nat / 2
	depthPerNat, depthPerDouble = 6, 2
	principalRelief             = onePly / 2

	// A move is dropped at maxSurprise, and a little more for each ply of depth.
	maxSurprise, surprisePerPly = 330, 70
)

// cost is the depth that a move takes from its node.
func (n *node) cost(threat board.Threat) int {
	if n.threatened && threat < board.MakesFour {
		return defenceCost
	}
	return onePly
}

// reduction is the depth that a move other than the first is spared, unless it then looks good.
func (n *node) reduction(surprise int) int {
	if n.depth <= onePly {
		return 0
	}
	reduction := (surprise - freeSurprise) * (depthPerNat + depthPerDouble*bits.Len(uint(n.depth/onePly))) / nat
	if n.principal {
		reduction -= principalRelief
	}
	return reduction
}

// isPastHope reports whether a move is too unlikely to be worth a search of this depth.
func isPastHope(surprise, depth int) bool { return surprise > maxSurprise+surprisePerPly*depth/onePly }
