package analysis

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
)

// Value is what a move is worth to the side that makes it, beside the best that is known in its place.
type Value struct{ Score, Best engine.Score }

// opinion is a score, and how many plies ahead it rests on.
type opinion struct {
	engine.Score
	depth int
}

// standing is what is known of a position and its moves, for the side to move.
type standing struct {
	// moves are by their canonical forms.
	moves map[game.Move]opinion
	// rest is the last line of the analyses, which bounds the moves that they lack. It is nil if they lack none.
	rest *opinion
	// own is nil unless the position was analysed, or its moves settle it.
	own *opinion
}

// backup values each position once.
type backup struct {
	margins bool
	done    map[*node]*standing
}

// Values gives the value of each branch that has one, by its number. A position is worth the best of its
// moves: those in the tree by what follows them, and the others by its own analysis.
func (t *Tree) Values() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		b := backup{engines.Of(t.nodes[0].position.Rules()).Margins, map[*node]*standing{}}
		for number, each := range t.branches {
			if each.from == nil {
				continue
			}
			from := b.standingOf(each.from)
			if value, known := from.moves[each.move]; known && !yield(number, Value{value.Score, from.best().Score}) {
				return
			}
		}
	}
}

func (b backup) standingOf(n *node) *standing {
	if known := b.done[n]; known != nil {
		return known
	}
	s := &standing{moves: map[game.Move]opinion{}}
	if b.done[n] = s; n.withheld {
		return s
	}
	if n.position.Outcome().Over {
		s.own = &opinion{Score: engine.FinalScore(n.position)}
		return s
	}
	s.recall(n)
	offTree := slices.ContainsFunc(slices.Collect(maps.Keys(s.moves)), func(move game.Move) bool { return n.next[move] == nil })
	for move, next := range n.next {
		after, known := b.after(n, next)
		if before, valued := s.moves[move]; known && !valued {
			s.moves[move] = s.capped(after)
		} else if known && outweighs(after, before) {
			s.moves[move] = after
		}
	}
	s.own = b.settle(n, s, offTree)
	return s
}

// recall values the moves by the position's own analyses.
func (s *standing) recall(n *node) {
	back := n.form.Symmetry.Inverse()
	for _, known := range n.known {
		for _, line := range known.Lines {
			move := line.Move
			if n.form.IsSymmetric() {
				move = n.form.Move(back.Move(move))
			}
			if _, valued := s.moves[move]; !valued {
				s.moves[move] = s.capped(opinion{line.Score, known.Depth})
			}
		}
		if known.All {
			s.rest = nil
			return
		}
		if last := known.Lines[len(known.Lines)-1].Score; s.rest == nil || last.Value < s.rest.Value {
			s.rest = &opinion{last, known.Depth}
		}
	}
}

// capped keeps a glance at a move from overruling a deeper analysis that did not rank it.
func (s *standing) capped(value opinion) opinion {
	if s.rest != nil && !value.Exact && value.Value > s.rest.Value && (s.rest.Exact || s.rest.depth > value.depth) {
		return opinion{estimate(s.rest.Score), s.rest.depth}
	}
	return value
}

// outweighs reports whether what follows a move tells more than the analysis of the position before it.
func outweighs(after, before opinion) bool {
	if before.Exact {
		// The length of a proved win may be only an upper bound.
		return after.Exact && after.Result() == before.Result() && after.Plies < before.Plies
	}
	return after.Exact || after.depth >= before.depth
}

// after turns the value of the next position into that of the move to it.
func (b backup) after(n, next *node) (opinion, bool) {
	own := b.standingOf(next).own
	if own == nil {
		return opinion{}, false
	}
	value, mover := opinion{own.Score, own.depth + 1}, n.position.Turn()
	switch outcome := next.position.Outcome(); {
	case next.position.Turn() == mover:
	case n.position.Rules().Seats() == 2:
		value.Value, value.WinShare = 0-value.Value, 1-value.WinShare
	case outcome.Over && outcome.Winner == mover:
		value.Score = engine.Proved(engine.Win, 0)
	case outcome.Over && outcome.Winner != game.NoSeat || own.Result() == engine.Win:
		value.Score = engine.Proved(engine.Loss, own.Plies)
	case !outcome.Over:
		// Among three, one seat's hopes do not tell another's.
		return opinion{}, false
	}
	if value.Exact && !b.margins {
		value.Score = engine.Proved(value.Result(), value.Plies+1)
	}
	return value, true
}

// settle values a position. OffTree tells that its analyses have a move that the tree lacks.
// A proved move proves the position only if no other could be better.
func (b backup) settle(n *node, s *standing, offTree bool) *opinion {
	if len(s.moves) == 0 {
		return nil
	}
	best := s.best()
	if best.Result() == engine.Win && !b.margins {
		return &best
	}
	if len(n.known) > 0 && n.known[0].proved() > 0 {
		if best.Result() != n.known[0].Lines[0].Score.Result() || b.margins {
			best.Score = n.known[0].Lines[0].Score
		}
		return &best
	}
	if best.Exact || len(n.known) == 0 {
		every, proved := s.covers(n)
		if proved {
			return &best
		} else if !every && len(n.known) == 0 {
			return nil
		}
	}
	if !offTree && s.rest != nil && s.rest.Value > best.Value {
		best = *s.rest
	}
	best.Score = estimate(best.Score)
	return &best
}

// covers reports whether every legal move has a value, and whether all of those are proved.
func (s *standing) covers(n *node) (every, proved bool) {
	proved = true
	for _, move := range n.position.Legal() {
		value, known := s.moves[n.form.Move(move)]
		if !known {
			return false, false
		}
		proved = proved && value.Exact
	}
	return true, proved
}

func (s *standing) best() opinion {
	return slices.MaxFunc(slices.Collect(maps.Values(s.moves)), func(a, b opinion) int {
		return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(a.WinShare, b.WinShare), cmp.Compare(a.depth, b.depth))
	})
}

// estimate is a score that is no longer proved.
func estimate(score engine.Score) engine.Score {
	const maxEstimate = 100
	return engine.Score{Value: math.Copysign(min(math.Abs(score.Value), maxEstimate), score.Value), WinShare: score.WinShare}
}
