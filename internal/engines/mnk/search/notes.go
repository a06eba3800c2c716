package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// notes is a thread's own memory of the positions that it has estimated lately.
// Unlike the table, it fits the processor's nearer caches.
type notes [1 << 15]note

type note struct {
	check    uint32
	estimate int16
	// noWin tells that [worker.quickWin] finds none here.
	noWin bool
}

// noteOf finds the place of a position's note, and whether it is there.
func (w *worker) noteOf(hash uint64) (_ *note, check uint32, found bool) {
	hash ^= w.salt
	place, check := &w.notes[hash%uint64(len(w.notes))], uint32(hash>>32)|1
	return place, check, place.check == check
}

func newNote(check uint32, estimate int) note {
	return note{check: check, estimate: int16(min(max(Value(estimate), -maxEstimate), maxEstimate))}
}

func (w *worker) estimate() Value {
	known, check, found := w.noteOf(w.board.Hash())
	if !found {
		*known = newNote(check, w.evaluator.Estimate())
	}
	return Value(known.estimate)
}

// estimateAfter is the opponent's estimate once a move is played.
func (w *worker) estimateAfter(move board.Cell) Value {
	known, check, found := w.noteOf(w.board.HashAfter(move))
	if !found {
		*known = newNote(check, w.evaluator.EstimateAfter(move))
	}
	return Value(known.estimate)
}
