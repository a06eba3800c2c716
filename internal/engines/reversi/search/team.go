package search

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/parlor-games/parlor/internal/core/engine"
)

// A smaller search is over before another thread could wake up and join it.
const (
	minSharedDepth   Depth = 7
	minSharedEmpties int   = 15
)

// team is what the workers of one search have in common. A worker that has
// tried a node's first move without refuting it shares the node, and idle
// workers join the largest shared node that still has moves to hand out.
type team struct {
	table       table
	calibration Calibration
	budget      engine.Budget
	threads     int

	nodes  atomic.Int64
	halted atomic.Bool

	lock sync.Mutex
	// changed wakes workers that wait for a node to join or for their helpers to leave.
	changed   sync.Cond
	shared    []*node
	dismissed bool
}

func (t *team) wantsToShare(n *node) bool {
	return t.threads > 1 && n.count-n.tried > 1 && n.depth >= minSharedDepth &&
		(!n.depth.isEnding() || n.board.Empties() >= minSharedEmpties)
}

// poll reports the worker's nodes, and finds out whether it should stop.
func (w *worker) poll() {
	total := w.team.nodes.Add(w.nodes - w.reported)
	w.reported = w.nodes
	if w.team.budget.Exhausted(total) {
		w.team.halted.Store(true)
	}
	w.stopped = w.team.abandoned(w.shared)
}

// abandoned reports whether work below a shared node has become pointless.
func (t *team) abandoned(n *node) bool {
	for ; n != nil; n = n.parent {
		if n.refuted.Load() {
			return true
		}
	}
	return t.halted.Load()
}

// share searches the rest of a node's moves with whoever joins. While it waits
// for the last of them it helps them in turn, further down.
func (w *worker) share(n *node) {
	t := w.team
	t.lock.Lock()
	defer t.lock.Unlock()
	n.parent = w.shared
	n.refuted.Store(false)
	t.shared = append(t.shared, n)
	t.changed.Broadcast()

	w.join(n)
	index := slices.Index(t.shared, n)
	t.shared = slices.Delete(t.shared, index, index+1)
	for n.helpers > 0 {
		w.helpBelow(n)
	}
	w.stopped = t.abandoned(w.shared)
}

// serve is the life of every worker but the first.
func (w *worker) serve() {
	w.team.lock.Lock()
	defer w.team.lock.Unlock()
	for !w.team.dismissed {
		w.helpBelow(nil)
	}
	w.poll()
}

func (t *team) dismiss() {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.dismissed = true
	t.changed.Broadcast()
}

// helpBelow joins the largest open node under an ancestor, or waits for a
// change if there is none. The lock is held.
func (w *worker) helpBelow(ancestor *node) {
	var largest *node
	for _, n := range w.team.shared {
		if n.open() && n.descendsFrom(ancestor) && !w.team.abandoned(n) &&
			(largest == nil || n.board.Empties() > largest.board.Empties()) {
			largest = n
		}
	}
	if largest == nil {
		w.team.changed.Wait()
		return
	}
	w.join(largest)
}

// descendsFrom is true of every node if ancestor is nil.
func (n *node) descendsFrom(ancestor *node) bool {
	for n != nil && n != ancestor {
		n = n.parent
	}
	return n == ancestor
}

// join searches moves of a shared node until none is left. The lock is held,
// except during each move's search.
func (w *worker) join(n *node) {
	t, outer := w.team, w.shared
	w.shared, w.stopped = n, false
	n.helpers++
	for n.open() && !w.stopped {
		child, alpha := n.take(), n.alpha
		t.lock.Unlock()
		value, rest := w.searchChild(n, child, alpha, false)
		t.lock.Lock()
		if !w.stopped {
			n.note(int(child.Cell), value, rest)
			n.refuted.Store(n.best >= n.beta)
		}
	}
	w.shared = outer
	if n.helpers--; n.helpers == 0 {
		t.changed.Broadcast()
	}
}
