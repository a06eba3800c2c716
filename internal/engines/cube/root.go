package cube

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// searcher is the search for one number of seats. Its boards are those just
// after a move at the root, before the turn has passed on.
type searcher interface {
	gauge() *meter
	// evaluate scores the move by looking so many plies ahead, its own included.
	// It is asked one depth after another until the score is exact.
	evaluate(after board, depth int) engine.Score
	// sequel is the play that is expected to follow a move that was evaluated so.
	sequel(after board, depth int, score engine.Score) []game.Move
}

// choice is the legal moves that lead to one board.
type choice struct {
	moves moveSet
	after board
	score engine.Score
	// depth is where the score was found.
	depth int
}

// root deepens the search of one position, ply by ply.
type root struct {
	searcher searcher
	// choices stand best first, as of the last finished depth.
	choices []choice
	depth   int
	// room is the number of empty cells, which no depth can exceed.
	room int
}

func newRoot(s searcher, b board) *root {
	r := &root{searcher: s, room: b.empty().count()}
	for _, m := range legalOrder {
		if !b.legal().has(m) {
			continue
		}
		after := b.push(m)
		index := slices.IndexFunc(r.choices, func(c choice) bool { return c.after == after })
		if index < 0 {
			index, r.choices = len(r.choices), append(r.choices, choice{after: after})
		}
		r.choices[index].moves |= 1 << m
	}
	return r
}

// keep drops the moves that are not allowed.
func (r *root) keep(allowed engine.MoveSet) {
	for _, m := range legalOrder {
		if allowed.Has(moveNames[m]) {
			continue
		}
		for index := range r.choices {
			r.choices[index].moves &^= 1 << m
		}
	}
	r.choices = slices.DeleteFunc(r.choices, func(c choice) bool { return c.moves == 0 })
}

// deepen searches one ply further, and reports whether it finished. The first
// ply always does, so there is always a move to play. Under anyWin, the first
// win that is found ends the depth.
func (r *root) deepen(anyWin bool) bool {
	gauge, depth := r.searcher.gauge(), r.depth+1
	if depth > r.room || depth > 1 && !gauge.budget.Allows(depth, gauge.nodes) {
		return false
	}
	deeper := slices.Clone(r.choices)
	for index := range deeper {
		c := &deeper[index]
		if c.score.Exact {
			continue
		}
		gauge.nodes++
		c.score, c.depth = r.searcher.evaluate(c.after, depth), depth
		if depth > 1 && gauge.exhausted() {
			return false
		}
		if anyWin && c.score.Result() == engine.Win {
			break
		}
	}
	slices.SortStableFunc(deeper, func(a, b choice) int { return cmp.Compare(b.score.Value, a.score.Value) })
	r.choices, r.depth = deeper, depth
	return true
}

// settle deepens until the best move is proved, or the search can go no further.
func (r *root) settle(anyWin bool) {
	for going := true; going && !r.proved(); {
		going = r.deepen(anyWin)
	}
}

func (r *root) proved() bool { return r.settled(1) }

// settled reports whether the best so many moves are known, with their exact
// values. A deeper search finds only slower wins.
func (r *root) settled(lines int) bool {
	for _, c := range r.choices {
		if c.score.Result() == engine.Win {
			lines -= c.moves.count()
		}
	}
	return lines <= 0 || !slices.ContainsFunc(r.choices, func(c choice) bool { return !c.score.Exact })
}

// lines lists the best so many moves, with their sequels if wanted.
func (r *root) lines(count int, withSequels bool) []engine.Line {
	var lines []engine.Line
	for _, c := range r.choices {
		if len(lines) >= count {
			return lines[:count]
		}
		var sequel []game.Move
		if withSequels {
			sequel = r.searcher.sequel(c.after, c.depth, c.score)
		}
		for _, m := range legalOrder {
			if c.moves.has(m) {
				lines = append(lines, engine.Line{Move: moveNames[m], Score: c.score, PV: append([]game.Move{moveNames[m]}, sequel...)})
			}
		}
	}
	return lines[:min(count, len(lines))]
}
