// Package matching pairs up the vertices of a graph at the least total cost.
//
// It is Edmonds' blossom algorithm. Every vertex has a price, and the slack of
// an edge is its cost less the prices of its ends. No slack is ever negative,
// and only edges without slack are matched, so the full matching is the cheapest.
// Each unmatched vertex in turn grows a tree of such edges, moving prices as it
// must, until it reaches another. That takes O(n²) steps, so the whole takes O(n³).
package matching

import (
	"cmp"
	"slices"
)

// Cost is compared by Major, and by Minor where that is equal. Neither may be negative.
type Cost struct{ Major, Minor int64 }

func (c Cost) plus(other Cost) Cost  { return Cost{c.Major + other.Major, c.Minor + other.Minor} }
func (c Cost) minus(other Cost) Cost { return Cost{c.Major - other.Major, c.Minor - other.Minor} }
func (c Cost) half() Cost            { return Cost{c.Major / 2, c.Minor / 2} }

// Compare is negative if c is the lower cost, as [cmp.Compare] is.
func (c Cost) Compare(other Cost) int {
	return cmp.Or(cmp.Compare(c.Major, other.Major), cmp.Compare(c.Minor, other.Minor))
}

func (c Cost) less(other Cost) bool {
	return c.Major < other.Major || c.Major == other.Major && c.Minor < other.Minor
}

const none = -1

type edge struct{ from, to int }

var noEdge = edge{none, none}

func (e edge) reversed() edge { return edge{e.to, e.from} }

// forbidden is the cost of an edge that the graph lacks.
var forbidden = Cost{Major: -1}

type solver struct {
	// costs are doubled, so that half the slack between two vertices of the tree is a whole number.
	costs  [][]Cost
	prices []Cost
	mates  []int
	// top is the outermost node that holds each vertex.
	top []*node
	// nearest is, for each vertex that is not outer, the edge of least slack from an outer one.
	nearest []edge
}

// Perfect gives the mate of each of the vertices 0 to n-1, if all can have one.
// It asks the cost of each pair once, with a < b.
func Perfect(n int, cost func(a, b int) (c Cost, allowed bool)) (mates []int, found bool) {
	s := solver{
		costs: make([][]Cost, n), prices: make([]Cost, n), mates: slices.Repeat([]int{none}, n),
		top: make([]*node, n), nearest: make([]edge, n),
	}
	for b := range n {
		s.costs[b], s.top[b] = slices.Repeat([]Cost{forbidden}, n), &node{base: b}
		for a := range b {
			if c, allowed := cost(a, b); allowed {
				s.costs[a][b], s.costs[b][a] = c.plus(c), c.plus(c)
			}
		}
	}
	for root := range n {
		if s.mates[root] == none && !s.match(root) {
			return nil, false
		}
	}
	return s.mates, true
}

func (s *solver) slack(e edge) Cost {
	return s.costs[e.from][e.to].minus(s.prices[e.from]).minus(s.prices[e.to])
}

// tighter is the edge with less slack. Either may be noEdge.
func (s *solver) tighter(old, next edge) edge {
	if old == noEdge || next != noEdge && s.slack(next).less(s.slack(old)) {
		return next
	}
	return old
}

// match grows a tree from an unmatched vertex. It fails if the graph has no perfect matching.
func (s *solver) match(root int) bool {
	for vertex, holder := range s.top {
		holder.label, s.nearest[vertex] = free, noEdge
	}
	s.makeOuter(s.top[root])
	for {
		vertex, change := s.nextStep()
		if vertex == none {
			return false
		}
		s.movePrices(change)
		switch holder := s.top[vertex]; {
		case holder.label == outer:
			s.shrink(holder.best)
		case holder.label == inner:
			s.expand(holder)
		case s.mates[vertex] == none:
			s.augment(s.nearest[vertex])
			return true
		default:
			holder.label, holder.entry = inner, s.nearest[vertex]
			s.makeOuter(s.top[s.mates[holder.base]])
		}
	}
}

// nextStep finds how far prices can move before something happens, and the vertex where it does.
func (s *solver) nextStep() (found int, least Cost) {
	found = none
	for vertex, holder := range s.top {
		var room Cost
		switch {
		case holder.label == free && s.nearest[vertex] != noEdge:
			room = s.slack(s.nearest[vertex])
		case holder.label == outer && holder.base == vertex && holder.best != noEdge:
			room = s.slack(holder.best).half()
		case holder.label == inner && holder.base == vertex && holder.children != nil:
			room = holder.price
		default:
			continue
		}
		// Among equals, an unmatched vertex ends the search at once.
		if found == none || room.less(least) || room == least && s.mates[vertex] == none {
			found, least = vertex, room
		}
	}
	return found, least
}

// movePrices raises the outer nodes and lowers the inner ones, which leaves the tree's own edges without slack.
func (s *solver) movePrices(change Cost) {
	byLabel := [...]Cost{outer: change, inner: Cost{}.minus(change)}
	for vertex, holder := range s.top {
		s.prices[vertex] = s.prices[vertex].plus(byLabel[holder.label])
		if holder.base == vertex {
			holder.price = holder.price.plus(byLabel[holder.label])
		}
	}
}

// makeOuter labels a node, and notes the edges that leave it.
func (s *solver) makeOuter(n *node) {
	n.label, n.best = outer, noEdge
	for vertex, holder := range s.top {
		if holder.label != outer {
			s.nearest[vertex] = s.tighter(s.nearest[vertex], s.edgeTo(n, vertex))
		} else if holder != n {
			n.best = s.tighter(n.best, s.edgeTo(n, vertex))
		}
	}
}

// augment matches an edge from the tree to an unmatched vertex, and swaps the path from there to the root.
func (s *solver) augment(e edge) {
	for {
		above := s.mates[s.top[e.from].base]
		s.join(s.top[e.from], s.top[e.to], e)
		if above == none {
			return
		}
		e = s.top[above].entry
	}
}
