package search

import (
	"slices"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

const (
	// A proof needs the depths before its passes only to order its moves.
	proofLead = 13
	// Up to this depth an old value is too rough a guess to narrow the window by.
	deepestOpenWindow = 2
)

// With fewer empty cells than these, the exact pass is too cheap for each
// selective one to pay.
var minEmptiesForPass = [len(endingConfidences)]int{18, 23, 26}

// Each pass to the end costs about as much as a search that stops so many
// plies short of it.
var passLeads = [len(endingConfidences) + 1]int{10, 9, 8, 8}

// root deepens the search of one board.
type root struct {
	*worker
	node    *node
	request Request
	// moves holds the ranked ones first, best first.
	moves  []Choice
	ranked int
}

func newRoot(w *worker, board bitboard.Board, request Request) *root {
	n := &w.path[board.Empties()]
	n.board = board
	n.features.Read(board)
	request.Lines = max(request.Lines, 1)
	r := &root{worker: w, node: n, request: request, moves: make([]Choice, 0, bitboard.Count(board.Moves()))}
	for cell := range bitboard.Each(board.Moves()) {
		if request.Moves != "" && !request.Moves.Has(bitboard.Move(cell)) {
			continue
		}
		var move Choice
		move.Line.set(cell, &Line{})
		r.moves = append(r.moves, move)
	}
	return r
}

func (r *root) deepen() (result Result) {
	for depth := r.firstDepth(); ; depth = r.depthAfter(depth) {
		r.searchAll(depth)
		finished := !r.stopped
		r.poll()
		if !finished {
			// A move that has overtaken the best one is better, even if the rest were not reached.
			if r.request.Lines == 1 && r.moves[0].Cell() != result.Choices[0].Cell() {
				result.Choices = r.moves[:1]
			}
			return result
		}
		result = Result{slices.Clone(r.moves[:r.ranked]), depth, r.team.nodes.Load(), r.team.budget.Elapsed()}
		if r.request.Report != nil {
			r.request.Report(result)
		}
		if depth == Exact || !r.team.budget.Allows(r.counted(r.depthAfter(depth)), result.Nodes) {
			return result
		}
	}
}

// firstDepth takes so few nodes that it is never polled, and so always finishes.
func (r *root) firstDepth() Depth {
	if r.node.board.Empties() == 1 {
		return Exact
	}
	return 1
}

func (r *root) depthAfter(depth Depth) Depth {
	empties, lead := r.node.board.Empties(), passLeads[0]
	if r.request.Proof {
		lead = proofLead
	}
	if !r.admits(firstEnding) {
		lead = 1
	}
	if int(depth)+lead < empties {
		return depth + 1
	}
	depth = max(depth+1, firstEnding)
	if depth < Exact && empties < minEmptiesForPass[depth-firstEnding] && r.admits(Exact) {
		return Exact
	}
	return depth
}

// counted is the number of plies that a limit on depth is compared with.
func (r *root) counted(depth Depth) int {
	plies := depth.Plies(r.node.board.Empties())
	if depth.isEnding() && r.request.DeepEndings {
		return plies - passLeads[depth-firstEnding]
	}
	return plies
}

func (r *root) admits(depth Depth) bool {
	return r.request.Depth == 0 || r.counted(depth) <= r.request.Depth
}

// searchAll ranks as many moves as were asked for. Of the others, it shows
// only that they are no better.
func (r *root) searchAll(depth Depth) {
	r.ranked = 0
	for index := range r.moves {
		move := r.moves[index]
		board := r.enter(r.node, &bitboard.Child{Cell: int32(move.Cell()), Flips: r.node.board.Flips(move.Cell())})
		if r.ranked >= r.request.Lines {
			bar := r.bar(depth)
			if move.Value = -r.search(board, -bar-1, -bar, depth.next()); move.Value <= bar && !r.stopped {
				continue
			}
		}
		r.settle(&move, board, depth)
		if r.stopped {
			return
		}
		r.insert(index, move, depth)
	}
}

// bar is the value that a move must exceed to be ranked.
func (r *root) bar(depth Depth) Value {
	last := r.moves[r.request.Lines-1].Value
	if r.request.Ties && (depth == Exact || !r.request.Proof) {
		return last - 1
	}
	return last
}

// settle finds a move's value and line, with a narrow window around its old
// value that follows the value and widens until it holds.
func (r *root) settle(move *Choice, board bitboard.Board, depth Depth) {
	guess, width := move.Value, Disc
	switch {
	case depth.isEnding():
		guess = (guess + Disc).evenBelow()
	case depth <= deepestOpenWindow:
		width = 2 * infinity
	}
	for attempt := 1; !r.stopped; attempt++ {
		alpha, beta := max(guess-width, -infinity), min(guess+width, infinity)
		if guess = -r.search(board, -beta, -alpha, depth.next()); alpha < guess && guess < beta {
			move.Value = guess
			move.Line.set(move.Cell(), &r.path[board.Empties()].line)
			return
		}
		if attempt > 1 || !depth.isEnding() {
			width = 2*width + Disc
		}
	}
}

// insert ranks the move that stood at an index, and drops those that it pushes out.
func (r *root) insert(index int, move Choice, depth Depth) {
	rank := 0
	for rank < r.ranked && r.moves[rank].Value >= move.Value {
		rank++
	}
	copy(r.moves[rank+1:index+1], r.moves[rank:index])
	r.moves[rank] = move
	r.ranked++
	for r.ranked > r.request.Lines && r.moves[r.ranked-1].Value <= r.bar(depth) {
		r.ranked--
	}
}
