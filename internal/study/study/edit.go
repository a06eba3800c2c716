package study

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Op is the kind of an edit.
type Op string

// The kinds of edit.
const (
	Add      Op = "add"
	Remove   Op = "remove"
	Promote  Op = "promote"
	Order    Op = "order"
	Annotate Op = "note"
)

// Edit is one change of a tree. It names its place by moves, so it also fits a tree that someone else has changed meanwhile.
type Edit struct {
	// Op is "add" to make the path and merge Line in at its end, "remove" to delete the path's last move with all that
	// follows, "promote" to make the path the main line, "order" to sort the moves after it, or "note" to annotate it.
	Op Op `json:"op"`
	// Path holds the moves from the start in written form, with passes.
	Path []game.Move `json:"path"`
	// Line is what follows the path; its note at ply 0 is on the path's last move.
	// If "remove" has one, it spares all that the line does not hold.
	Line *record.Variation `json:"line,omitempty"`
	// Moves are those that "order" puts first.
	Moves []game.Move `json:"moves,omitempty"`
	// Note is the new note, and Was the one that its writer saw. What someone else has changed since is kept.
	Note *record.Note `json:"note,omitempty"`
	Was  *record.Note `json:"was,omitempty"`
}

// Apply makes edits in order, and gives the edits that undo them. It stops at one that it refuses, which changes nothing.
func (t *Tree) Apply(edits ...Edit) (undo []Edit, err error) {
	var steps [][]Edit
	for _, edit := range edits {
		var line *record.Node
		if line, err = t.check(edit); err != nil {
			break
		}
		edit.Path = slices.Clone(edit.Path)
		steps = append(steps, t.apply(edit, line))
	}
	slices.Reverse(steps)
	return slices.Concat(steps...), err
}

func (t *Tree) apply(edit Edit, line *record.Node) (undo []Edit) {
	switch edit.Op {
	case Add:
		undo = t.grow(edit.Path)
		undo = append(graft(edit.Path, t.Root.At(edit.Path), line), undo...)
	case Remove:
		undo = t.remove(edit, line)
	case Promote:
		undo = t.grow(edit.Path)
		for ply := range edit.Path {
			undo = append(t.order(edit.Path[:ply], edit.Path[ply:ply+1]), undo...)
		}
	case Order:
		undo = t.order(edit.Path, edit.Moves)
	case Annotate:
		// A note on a line that someone else has deleted brings the line back.
		undo = t.grow(edit.Path)
		undo = append(annotate(edit.Path, t.Root.At(edit.Path), orEmpty(edit.Was), orEmpty(edit.Note)), undo...)
	}
	return undo
}

// grow makes a path.
func (t *Tree) grow(path []game.Move) (undo []Edit) {
	node := t.Root
	for ply, move := range path {
		if undo == nil && node.After(move) == nil {
			undo = []Edit{{Op: Remove, Path: path[:ply+1], Line: &record.Variation{Moves: path[ply+1:]}}}
		}
		node = node.Play(move)
	}
	return undo
}

// graft moves what another node holds to the node at a path.
func graft(path []game.Move, node, other *record.Node) (undo []Edit) {
	undo = annotate(path, node, record.Note{}, other.Noted())
	for _, child := range slices.Collect(other.Children) {
		next := append(slices.Clip(path), child.Move)
		if known := node.After(child.Move); known != nil {
			undo = append(undo, graft(next, known, child)...)
		} else {
			node.SetChildren(append(slices.Collect(node.Children), child))
			undo = append(undo, Edit{Op: Remove, Path: next, Line: new(child.Line())})
		}
	}
	return undo
}

func (t *Tree) remove(edit Edit, seen *record.Node) (undo []Edit) {
	node, before, line := t.Root.At(edit.Path), edit.Path[:len(edit.Path)-1], edit.Line
	if node == nil {
		return nil
	} else if line == nil {
		line = new(node.Line())
	}
	parent := t.Root.At(before)
	undo = []Edit{{Op: Add, Path: edit.Path, Line: line}, {Op: Order, Path: before, Moves: movesAfter(parent)}}
	if edit.Line == nil || prune(node, seen) {
		parent.SetChildren(slices.DeleteFunc(slices.Collect(parent.Children), func(child *record.Node) bool { return child == node }))
	}
	return undo
}

// prune deletes below a node all that was seen there, and reports whether the node may go too.
func prune(node, seen *record.Node) bool {
	node.SetChildren(slices.DeleteFunc(slices.Collect(node.Children), func(child *record.Node) bool {
		known := seen.After(child.Move)
		return known != nil && prune(child, known)
	}))
	return node.Child == nil && (node.Noted().IsEmpty() || sameNote(node.Noted(), seen.Noted()))
}

func (t *Tree) order(path, first []game.Move) (undo []Edit) {
	node := t.Root.At(path)
	if node == nil {
		return nil
	}
	rank := func(child *record.Node) uint { return uint(slices.Index(first, child.Move)) } //nolint:gosec // -1 is meant to sort last
	before := movesAfter(node)
	node.SetChildren(slices.SortedStableFunc(node.Children, func(a, b *record.Node) int { return cmp.Compare(rank(a), rank(b)) }))
	if slices.Equal(before, movesAfter(node)) {
		return nil
	}
	return []Edit{{Op: Order, Path: path, Moves: before}}
}

// annotate makes in a node's note the change from was to wanted.
func annotate(path []game.Move, node *record.Node, was, wanted record.Note) (undo []Edit) {
	old := node.Noted()
	merged := record.Note{
		Comment: mergeComment(old.Comment, strings.TrimSpace(was.Comment), strings.TrimSpace(wanted.Comment)),
		Glyphs:  mergeSet(old.Glyphs, was.Glyphs, wanted.Glyphs),
		Labels:  mergeSet(old.Labels, was.Labels, wanted.Labels),
	}
	if sameNote(old, merged) {
		return nil
	}
	node.Note = &merged
	return []Edit{{Op: Annotate, Path: path, Note: &old, Was: new(merged)}}
}

// mergeComment keeps both texts where two people have changed the same one.
func mergeComment(stored, was, wanted string) string {
	// The writer's own paragraph may stand after another's, from an earlier merge.
	others, isMerged := strings.CutSuffix(stored, "\n\n"+was)
	switch {
	case wanted == was:
		return stored
	case stored == was || strings.Contains(wanted, stored):
		return wanted
	case !isMerged && strings.Contains(stored, wanted):
		return stored
	}
	return strings.TrimSpace(others + "\n\n" + wanted)
}

// mergeSet adds and takes away what the writer has.
func mergeSet[T comparable](stored, was, wanted []T) (merged []T) {
	isUnchanged := slices.Equal(stored, was)
	for _, item := range stored {
		if !isUnchanged && (!slices.Contains(was, item) || slices.Contains(wanted, item)) {
			merged = append(merged, item)
		}
	}
	for _, item := range wanted {
		if !slices.Contains(merged, item) && (isUnchanged || !slices.Contains(was, item)) {
			merged = append(merged, item)
		}
	}
	return merged
}

func sameNote(a, b record.Note) bool {
	return a.Comment == b.Comment && slices.Equal(a.Glyphs, b.Glyphs) && slices.Equal(a.Labels, b.Labels)
}

func orEmpty(note *record.Note) record.Note { return *cmp.Or(note, &record.Note{}) }

func movesAfter(node *record.Node) (moves []game.Move) {
	for child := range node.Children {
		moves = append(moves, child.Move)
	}
	return moves
}
