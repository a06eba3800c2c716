package analysis

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/games"
)

// Tree is a tree of moves, with what is remembered of its positions. Transpositions
// and symmetric copies are one position here, so each gains from the others' lines.
type Tree struct {
	// branches begin with one that stands for the root.
	branches []branch
	// nodes are in the order in which they were first reached.
	nodes  []*node
	byKey  map[int64]*node
	memory Memory
}

// branch is a move as the tree has it. It has no position if it, or one before it, is illegal.
type branch struct {
	from *node
	// move is as on the canonical form of the position before it.
	move game.Move
	to   *node

	position game.Position
	form     symmetry.Form
}

// node is a position, in the orientation in which it was first reached.
type node struct {
	position game.Position
	form     symmetry.Form
	key      int64
	// next has the tree's moves from here, by their canonical forms.
	next map[game.Move]*node
	// withheld keeps the position from being searched or recalled.
	withheld bool
	known    entries
}

// NewTree makes a tree without moves. Its root has the number 0.
func NewTree(root game.Position) *Tree {
	tree := &Tree{byKey: map[int64]*node{}}
	tree.branches = []branch{tree.reach(root)}
	return tree
}

// Add plays a move after the branch of a number, and gives the new branch's number.
func (t *Tree) Add(from int, move game.Move) int {
	var added branch
	if before := t.branches[from]; before.position != nil {
		if position, err := before.position.Play(move); err == nil {
			added = t.reach(position)
			added.from, added.move = before.to, before.form.Move(move)
			added.from.next[added.move] = added.to
		}
	}
	t.branches = append(t.branches, added)
	return len(t.branches) - 1
}

func (t *Tree) reach(position game.Position) branch {
	form := games.Canonical(position)
	key := keyOf(position.Rules(), form)
	if t.byKey[key] == nil {
		t.byKey[key] = &node{position: position, form: form, key: key, next: map[game.Move]*node{}}
		t.nodes = append(t.nodes, t.byKey[key])
	}
	return branch{to: t.byKey[key], position: position, form: form}
}

// Positions lists one of each set of the tree's positions that are alike.
func (t *Tree) Positions() []game.Position {
	positions := make([]game.Position, len(t.nodes))
	for index, each := range t.nodes {
		positions[index] = each.position
	}
	return positions
}

// Withhold leaves some positions out of all that follows: neither they nor the moves from them get a value.
func (t *Tree) Withhold(withheld func(game.Position) bool) {
	for _, each := range t.nodes {
		each.withheld = withheld(each.position)
	}
}

// open lists the positions that an engine may search.
func (t *Tree) open() []*node {
	return slices.DeleteFunc(slices.Clone(t.nodes), func(each *node) bool { return each.withheld || each.position.Outcome().Over })
}

// Recall reads what is remembered of the positions, once all moves are added. Deepening adds to the same memory.
func (t *Tree) Recall(ctx context.Context, memory Memory) error {
	open := t.open()
	keys := make([]int64, len(open))
	for index, each := range open {
		keys[index] = each.key
	}
	texts, err := memory.Store.Analyses(ctx, memory.Owner, keys)
	for _, each := range open {
		each.known = decode(texts[each.key])
	}
	t.memory = memory
	return err
}
