package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// leafCache holds the positions that one thread has estimated lately.
// Unlike the table, it fits the processor's nearer caches.
type leafCache [1 << 15]cachedLeaf

type cachedLeaf struct {
	check    uint32
	estimate int16
	// noWin tells that [worker.quickWin] finds none here.
	noWin bool
}

// findLeaf gives a position's place in the cache, and whether it is there.
func (w *worker) findLeaf(hash uint64) (_ *cachedLeaf, check uint32, found bool) {
	hash ^= w.salt
	place, check := &w.leaves[hash%uint64(len(w.leaves))], uint32(hash>>32)|1
	return place, check, place.check == check
}

func newLeaf(check uint32, estimate int) cachedLeaf {
	return cachedLeaf{check: check, estimate: int16(min(max(Value(estimate), -maxEstimate), maxEstimate))}
}

func (w *worker) estimate() Value {
	known, check, found := w.findLeaf(w.board.Hash())
	if !found {
		*known = newLeaf(check, w.evaluator.Estimate())
	}
	return Value(known.estimate)
}

// estimateAfter is the opponent's estimate once a move is played.
func (w *worker) estimateAfter(move board.Cell) Value {
	known, check, found := w.findLeaf(w.board.HashAfter(move))
	if !found {
		*known = newLeaf(check, w.evaluator.EstimateAfter(move))
	}
	return Value(known.estimate)
}
