package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// bound says how a stored value relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// depthGrain makes any depth fit the table's one byte.
const depthGrain = onePly / 4

// entry is what the table knows of a position. Its bound is 0 if nothing.
type entry struct {
	move  board.Cell
	value Value
	bound bound
	depth int
}

func (w *worker) recall(hash uint64, ply int) entry {
	payload, depth, found := w.table.Load(hash ^ w.salt)
	if !found {
		return entry{move: board.NoCell}
	}
	return entry{move: board.Cell(payload), value: Value(int16(payload >> 16)).later(ply), bound: bound(payload >> 32), depth: int(depth) * depthGrain}
}

// remember counts a win from the position itself, which other paths may reach
// at another ply.
func (w *worker) remember(known entry, ply int) {
	payload := uint64(known.move) | uint64(uint16(known.value.later(-ply)))<<16 | uint64(known.bound)<<32
	w.table.Store(w.board.Hash()^w.salt, payload, uint8(known.depth/depthGrain))
}

// settles reports whether the entry answers a search. A proof does at any depth.
func (e entry) settles(beta Value, depth int) bool {
	depth -= depth % depthGrain
	if e.value >= beta {
		return e.bound&atLeast != 0 && (e.depth >= depth || e.value.isWin())
	}
	return e.bound&atMost != 0 && (e.depth >= depth || e.value.isLoss())
}

// refine corrects an estimate by what an earlier search found.
func (e entry) refine(estimate Value) Value {
	if !e.value.isProved() && ((e.value > estimate && e.bound&atLeast != 0) || (e.value < estimate && e.bound&atMost != 0)) {
		return e.value
	}
	return estimate
}
