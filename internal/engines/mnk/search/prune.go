package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

const (
	// A side this far ahead, and so much more for each ply of depth, is taken to
	// stay ahead. It needs a greater lead against an open three.
	futilityMargin, threatenedMargin, futilityPerPly = 10, 200, 45
	futilityDepth                                    = 7 * onePly
	// A side this far behind is taken to need a win by fours.
	razorMargin, razorPerPly = 60, 165
	razorDepth               = 4 * onePly

	// A side this far ahead passes (a null move). The search after that is
	// reduced by passReduction, and by one part in passReductionShare of the depth.
	passMargin         = 40
	passDepth          = 4 * onePly
	passReduction      = 3 * onePly
	passReductionShare = 4

	// A side that a shallower search puts this far ahead is taken to stay ahead (ProbCut).
	probeMargin    = 120
	probeDepth     = 5 * onePly
	probeReduction = 7 * onePly / 2
)

// futility is the lead from which a side is taken to stay ahead.
func futility(depth int, threatened bool) Value {
	margin := futilityMargin
	if threatened {
		margin = threatenedMargin
	}
	return Value(margin + futilityPerPly*depth/onePly)
}

// prune ends a node whose estimate lies far outside the window.
func (w *worker) prune(here *node, estimate Value, threatened bool) (_ Value, pruned bool) {
	if here.depth <= razorDepth && estimate+razorMargin+razorPerPly*Value(here.depth)/onePly <= here.alpha {
		return estimate, true
	}
	if here.depth <= futilityDepth && estimate-futility(here.depth, threatened) >= here.beta {
		return estimate, true
	}
	// A side that is still ahead after passing will hardly fall behind by moving.
	if here.depth >= passDepth && !threatened && estimate-passMargin >= here.beta && w.stack[here.ply-1].move != board.NoCell {
		w.stack[here.ply].move = board.NoCell
		w.board.Pass()
		value := -w.search(-here.beta, -here.alpha, here.depth-passReduction-here.depth/passReductionShare, here.ply+1)
		w.board.Pass()
		if value >= here.beta {
			return min(value, maxEstimate), true
		}
	}
	if high := here.beta + probeMargin; here.depth >= probeDepth && estimate >= here.beta && high < maxEstimate {
		value := w.search(high-1, high, here.depth-probeReduction, here.ply)
		return value, value >= high
	}
	return draw, false
}
