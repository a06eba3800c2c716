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
	threeExtension = onePly

	minReduced = 3 * onePly / 4
	// Past freeSurprise, each nat takes so much depth, and more for each doubling of the depth.
	freeSurprise                = nat / 2
	depthPerNat, depthPerDouble = 6, 2
	principalRelief             = onePly / 4
	// Each unit by which the estimate falls short of alpha takes so many 256ths of depth, and of the greatest surprise.
	depthPerShortfall, surprisePerShortfall, maxShortfall = 12, 100, 300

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
	return max(reduction+n.shortfall*depthPerShortfall/256, 0)
}

// tolerance is the greatest surprise of a move that is worth a search.
func (n *node) tolerance() int {
	return maxSurprise + surprisePerPly*n.depth/onePly - n.shortfall*surprisePerShortfall/256
}
