package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

const (
	// From aspirationDepth on, a move is first searched within a window round its last value.
	aspirationDepth  = 4
	aspirationWindow = 40
	// Only this percentage of a root's surprise counts, since overlooking a move costs most at the root.
	rootSurprisePercent = 75
	// minRivals is the number of roots after the best lines that are never dropped.
	minRivals = 2
)

// root is a legal move of the position being searched.
type root struct {
	move board.Cell
	// value is exact for the best moves, and an upper bound for the others.
	value Value
	line  []board.Cell
	// surprise is as in [ranked], scaled by [rootSurprisePercent].
	surprise int
	// spare marks a move that is searched only if too few others escape a loss.
	spare bool
}

// Candidates lists the moves that are worth a search, best first: a five, or
// else the blocks of one, or else the answers to an open three, or else the
// moves near the stones. There may be none.
func Candidates(b *board.Board) []board.Cell {
	var moves []board.Cell
	var threatened bool
	if b.HasFive(b.Turn()) {
		moves = b.AppendThreats(nil, board.MakesFive)
	} else if b.HasFive(b.Turn().Other()) {
		moves = b.AppendBlocks(nil)
	} else if moves, threatened = b.AppendDefences(nil); !threatened {
		moves = b.AppendNearby(nil)
	}
	b.SortByPromise(moves)
	return moves
}

// listRoots lists the legal moves that the job allows. Random, if not nil, orders those that look alike.
func (w *worker) listRoots(random *rand.Rand) {
	b := w.board
	moves := Candidates(b)
	count := len(moves)
	if random != nil {
		random.Shuffle(count, func(first, second int) { moves[first], moves[second] = moves[second], moves[first] })
	}
	moves = b.AppendOthers(moves, moves)
	w.roots = w.roots[:0]
	estimate := w.estimate()
	ranks := w.ranks[:len(moves)]
	w.evaluator.Rank(ranks, moves)
	certain := certainRank(ranks)
	for index, move := range moves {
		r := root{move: move, value: estimate, line: moves[index : index+1 : index+1], surprise: int(certain-ranks[index]) * rootSurprisePercent / 100, spare: index >= count}
		if b.IsEmpty() {
			// Patterns say nothing yet, and the first move is the centre.
			r.surprise = r.move.SquaredDistance(moves[0])
		}
		if b.Threat(b.Turn(), r.move) == board.MakesFive {
			r.value = winIn(1)
		}
		w.roots = append(w.roots, r)
	}
	for _, group := range [][]root{w.roots[:count], w.roots[count:]} {
		slices.SortStableFunc(group, func(first, second root) int { return first.surprise - second.surprise })
	}
	if allowed := w.job.Moves; allowed != "" {
		w.roots = slices.DeleteFunc(w.roots, func(r root) bool { return !allowed.Has(r.move.Move()) })
	}
}

// iterate searches the roots to a depth, and leaves the best lines at the
// front, in order. If it is stopped, what it has finished still counts.
func (w *worker) iterate(depth, lines int) {
	here, done := node{depth: depth * onePly}, 0
	for index := range w.roots {
		alpha := -unbounded
		if done >= lines {
			alpha = w.roots[lines-1].value
		}
		if r := &w.roots[index]; done >= lines && !alpha.isLoss() && (r.spare || (index >= lines+minRivals && r.surprise > here.tolerance())) {
			continue
		}
		improved := w.searchRoot(&w.roots[index], alpha, depth)
		if w.stopped && !improved {
			break
		}
		done++
		if improved {
			w.promote(index, min(done-1, lines))
		}
	}
	if w.stopped {
		slices.SortStableFunc(w.roots, func(first, second root) int { return cmp.Compare(second.sortKey(), first.sortKey()) })
	}
}

// sortKey orders the roots of an unfinished depth by what is proved of them. The
// estimates keep their order, and a spare move that was never searched comes last.
func (r root) sortKey() Value {
	switch {
	case r.value.isProved():
		return r.value
	case r.spare:
		return -unbounded
	default:
		return draw
	}
}

// promote moves a root to its place among the first so many, which are in order.
func (w *worker) promote(index, sorted int) {
	promoted := w.roots[index]
	for sorted > 0 && w.roots[sorted-1].value < promoted.value {
		sorted--
	}
	copy(w.roots[sorted+1:index+1], w.roots[sorted:index])
	w.roots[sorted] = promoted
}

// searchRoot searches one move, and reports whether it is better than alpha.
func (w *worker) searchRoot(r *root, alpha Value, depth int) bool {
	if r.value == winIn(1) || (r.value.isLoss() && r.value <= alpha) {
		return r.value > alpha
	}
	here := node{depth: depth * onePly, principal: true}
	reduction := here.reduction(r.surprise)
	w.play(r.move, 0)
	defer w.board.Undo()
	inner := here.depth - onePly
	if alpha > -unbounded && !r.value.isWin() {
		value := -w.search(-alpha-1, -alpha, inner-reduction, 1)
		if value > alpha && reduction > 0 {
			value = -w.search(-alpha-1, -alpha, inner, 1)
		}
		if w.stopped {
			return false
		}
		// Only a bound is known: from above it can prove a loss, but never a win.
		r.value, r.spare, r.line = min(value, maxEstimate), r.spare && value.isLoss(), r.line[:1]
		if value <= alpha {
			return false
		}
		r.value = max(r.value, -maxEstimate)
	}
	w.aspire(r, inner, depth >= aspirationDepth)
	return r.value > alpha && (!w.stopped || alpha > -unbounded)
}

// aspire values a root whose move has been made, widening a window round its
// last value until the new one lies inside.
func (w *worker) aspire(r *root, depth int, narrow bool) {
	alpha, beta := -unbounded, unbounded
	if narrow && !r.value.isProved() {
		alpha, beta = r.value-aspirationWindow, r.value+aspirationWindow
	}
	for width := Value(2 * aspirationWindow); ; width *= 2 {
		switch value := -w.search(-beta, -alpha, depth, 1); {
		// A win that is already proved stands, even if this search does not see it.
		case w.stopped || (r.value.isWin() && value < r.value):
			return
		// How long a lost move holds out can wait: the time is needed to find a better one.
		case value < beta && (value > alpha || value.isLoss()):
			r.value, r.spare, r.line = value, false, append(r.line[:1], w.stack[1].line...)
			return
		case value >= beta && value.isWin():
			r.value, r.spare, r.line = value, false, r.line[:1]
			alpha, beta = -unbounded, unbounded
		case value <= alpha:
			alpha = max(value-width, -unbounded)
		default:
			beta = min(value+width, unbounded)
		}
	}
}
