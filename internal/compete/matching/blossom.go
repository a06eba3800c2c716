package matching

import "slices"

// label is a node's place in the tree: outer at an even depth, inner at an odd one.
type label int

const (
	free label = iota
	outer
	inner
)

// node is a vertex, or a blossom: an odd cycle of nodes that acts as one.
type node struct {
	// base is the one vertex that is not matched within the node.
	base int
	// children begin with the one that holds the base. links[i] leads from child i to the next, and is matched if i is odd.
	children []*node
	links    []edge
	// price is what the blossom has added to the price of each of its vertices. It must not fall below zero.
	price Cost
	// tightest is the blossom's edge of least slack to each vertex. Its prices all move alike, so these never change.
	tightest []edge
	vertices []int

	label label
	// entry leads to an inner node from the one above it.
	entry edge
	// best is an outer node's edge of least slack to those that were outer before it.
	best edge
}

// edgeTo is the edge of least slack from a node to a vertex outside it, or noEdge.
func (s *solver) edgeTo(n *node, vertex int) edge {
	switch {
	case n.children != nil:
		return n.tightest[vertex]
	case s.costs[n.base][vertex] == forbidden:
		return noEdge
	}
	return edge{n.base, vertex}
}

func (n *node) members() []int {
	if n.children == nil {
		return []int{n.base}
	}
	return n.vertices
}

// childWith is the index of the child that holds a vertex.
func (n *node) childWith(vertex int) int {
	return slices.IndexFunc(n.children, func(child *node) bool { return slices.Contains(child.members(), vertex) })
}

func (s *solver) makeTop(n *node) {
	n.label = free
	for _, vertex := range n.members() {
		s.top[vertex] = n
	}
}

// up is the edge from a node of the tree towards its root. At the root it leads to none.
func (s *solver) up(n *node) edge {
	if n.label == inner {
		return n.entry.reversed()
	}
	return edge{n.base, s.mates[n.base]}
}

// fromRoot lists the nodes from the root of the tree down to a vertex.
func (s *solver) fromRoot(vertex int) (path []*node) {
	for ; vertex != none; vertex = s.up(s.top[vertex]).to {
		path = append(path, s.top[vertex])
	}
	slices.Reverse(path)
	return path
}

// shrink makes a blossom of the cycle that an edge between two outer nodes closes.
func (s *solver) shrink(closing edge) {
	down, back := s.fromRoot(closing.from), s.fromRoot(closing.to)
	for len(down) > 1 && len(back) > 1 && down[1] == back[1] {
		down, back = down[1:], back[1:]
	}
	blossom := &node{base: down[0].base, children: down, tightest: slices.Repeat([]edge{noEdge}, len(s.top))}
	for _, child := range down[1:] {
		blossom.links = append(blossom.links, s.up(child).reversed())
	}
	blossom.links = append(blossom.links, closing)
	for _, child := range slices.Backward(back[1:]) {
		blossom.children, blossom.links = append(blossom.children, child), append(blossom.links, s.up(child))
	}
	for _, child := range blossom.children {
		blossom.vertices = append(blossom.vertices, child.members()...)
		for vertex, old := range blossom.tightest {
			blossom.tightest[vertex] = s.tighter(old, s.edgeTo(child, vertex))
		}
	}
	s.makeTop(blossom)
	s.makeOuter(blossom)
}

// expand dissolves an inner blossom. Of the two ways round it from its entry
// to its base, the one of even length stays in the tree.
func (s *solver) expand(blossom *node) {
	children, links := blossom.children, blossom.links
	for _, child := range children {
		s.makeTop(child)
	}
	at := blossom.childWith(blossom.entry.to)
	children[at].label, children[at].entry = inner, blossom.entry
	for at != 0 {
		var entry edge
		if at%2 == 0 {
			entry, at = links[at-2].reversed(), at-2
		} else {
			entry, at = links[at+1], (at+2)%len(children)
		}
		children[at].label, children[at].entry = inner, entry
		s.makeOuter(s.top[entry.from])
	}
}

// join matches two nodes by an edge between them.
func (s *solver) join(from, to *node, e edge) {
	s.rebase(from, e.from)
	s.rebase(to, e.to)
	s.mates[e.from], s.mates[e.to] = e.to, e.from
}

// rebase matches all the vertices of a node but one with each other.
func (s *solver) rebase(n *node, vertex int) {
	if n.base == vertex {
		return
	}
	first := n.childWith(vertex)
	n.base = vertex
	n.children, n.links = slices.Concat(n.children[first:], n.children[:first]), slices.Concat(n.links[first:], n.links[:first])
	s.rebase(n.children[0], vertex)
	for index := 1; index < len(n.children); index += 2 {
		s.join(n.children[index], n.children[index+1], n.links[index])
	}
}
