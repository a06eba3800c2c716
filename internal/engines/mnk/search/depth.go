package search

import (
	"math/bits"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// Depth is counted in sixteenths of a ply, so that reductions can follow a move's odds in fine steps.
const onePly = 16

const (
	// A defence against an open three is nearly forced, so it costs less depth. A block of a four costs none.
	defenceCost = onePly / 2
	// A line that ends on an open three goes on, unless it is this far past its depth.
	threeExtension = onePly

	// From unorderedDepth on, a node without a move from the table loses a ply.
	unorderedDepth = 4 * onePly

	// Moves are reduced only at depths above minReduced.
	minReduced = 3 * onePly / 4
	// Past freeSurprise, each nat of surprise reduces a move by depthPerNat, and by depthPerDouble for each doubling of the depth.
	freeSurprise                = nat / 2
	depthPerNat, depthPerDouble = 6, 2
	// Where the window is open, reductions are smaller by principalRelief.
	principalRelief = onePly / 4
	// A move that looks good despite a reduction above halvedReduction is first searched again with half of it.
	halvedReduction = 2 * onePly

	// For each shortfallUnit by which the estimate lies below alpha, reductions grow
	// by depthPerShortfall, and the tolerance shrinks by surprisePerShortfall.
	shortfallUnit, maxShortfall             = 256, 300
	depthPerShortfall, surprisePerShortfall = 12, 100

	// A move is dropped at maxSurprise, and a little more for each ply of depth.
	maxSurprise, surprisePerPly = 440, 85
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
	if n.depth <= minReduced {
		return 0
	}
	reduction := (surprise - freeSurprise) * (depthPerNat + depthPerDouble*bits.Len(uint(n.depth/onePly))) / nat
	if n.principal {
		reduction -= principalRelief
	}
	return max(reduction+n.shortfall*depthPerShortfall/shortfallUnit, 0)
}

// tolerance is the greatest surprise of a move that is worth a search.
func (n *node) tolerance() int {
	return maxSurprise + surprisePerPly*n.depth/onePly - n.shortfall*surprisePerShortfall/shortfallUnit
}
