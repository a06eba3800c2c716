package search

const (
	// Below these, a child's entry is unlikely to be there or to save much.
	minLookAheadDepth   Depth = 5
	minLookAheadEmpties       = solverEmpties + 2

	// The share of a child's cost that comes from its value, in sixteenths. An
	// ending weighs the value less: any refutation will do, and the one that
	// leaves the fewest replies is proved soonest.
	midgameValueShare int32 = 32
	endingValueShare  int32 = 8

	// rankingReach is how far below alpha a move's value still affects its rank.
	rankingReach = 8 * Disc

	// A smaller search ranks by mobility alone.
	minRankedDepth, minRankedEmpties = 3, 11
	// Beyond a base, the ranking looks one ply further for each step in the search's size.
	rankingBaseDepth, depthsPerRankingPly    = 6, 4
	rankingBaseEmpties, emptiesPerRankingPly = 15, 3
)

// refutedByTable looks for a child that the table already knows to be good
// enough, which spares searching the ones that would be tried before it.
func (w *worker) refutedByTable(n *node) bool {
	if n.depth < minLookAheadDepth || n.depth.isEnding() && n.board.Empties() < minLookAheadEmpties {
		return false
	}
	table, children := &w.team.table, n.children[:n.count]
	for _, child := range children {
		table.find(n.board.After(int(child.Cell), child.Flips)).prefetch()
	}
	for _, child := range children {
		known := table.find(n.board.After(int(child.Cell), child.Flips)).probe()
		if known.depth() >= n.depth.next() && -known.upper() >= n.beta {
			n.note(int(child.Cell), -known.upper(), nil)
			return true
		}
	}
	return false
}

// rankingDepth is the depth to which a node's children are searched just to
// put them in order. It is negative where their mobility has to do.
func rankingDepth(depth Depth, empties int) Depth {
	switch {
	case depth.isEnding() && empties < minRankedEmpties, depth < minRankedDepth:
		return -1
	case depth.isEnding():
		return Depth(max(empties-rankingBaseEmpties, 0) / emptiesPerRankingPly)
	default:
		return max(depth-rankingBaseDepth, 0) / depthsPerRankingPly
	}
}

// rank adds each child's value for the opponent to its cost.
func (w *worker) rank(n *node) {
	depth, share := rankingDepth(n.depth, n.board.Empties()), midgameValueShare
	if depth < 0 || n.count == 1 {
		return
	}
	if n.depth.isEnding() {
		share = endingValueShare
	}
	for index := range n.children[:n.count] {
		child := &n.children[index]
		value := w.search(w.enter(n, child), -infinity, min(rankingReach-n.alpha, infinity), depth)
		child.Cost += int32(value) * share / 16
	}
}
