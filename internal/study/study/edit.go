package study

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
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
		if err = t.check(edit); err != nil {
			break
		}
		edit.Path = slices.Clone(edit.Path)
		steps = append(steps, t.apply(edit))
	}
	slices.Reverse(steps)
	return slices.Concat(steps...), err
}

func (t *Tree) apply(edit Edit) (undo []Edit) {
	switch edit.Op {
	case Add:
		undo = t.grow(edit.Path)
		if edit.Line != nil {
			undo = append(t.graft(edit.Path, t.Root.At(edit.Path), nodeOf(*edit.Line)), undo...)
		}
	case Remove:
		undo = t.remove(edit.Path, edit.Line)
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

// graft merges what another node holds into the node at a path.
func (t *Tree) graft(path []game.Move, node, other *record.Node) (undo []Edit) {
	undo = annotate(path, node, record.Note{}, other.Noted())
	for child := range other.Children {
		next := append(slices.Clip(path), child.Move)
		if known := node.After(child.Move); known != nil {
			undo = append(undo, t.graft(next, known, child)...)
			continue
		}
		line := child.Line()
		node.Play(child.Move).Add(line)
		undo = append(undo, Edit{Op: Remove, Path: next, Line: &line})
	}
	return undo
}

func (t *Tree) remove(path []game.Move, seen *record.Variation) (undo []Edit) {
	node, before := t.Root.At(path), path[:len(path)-1]
	if node == nil {
		return nil
	}
	parent := t.Root.At(before)
	undo = []Edit{{Op: Add, Path: path, Line: new(node.Line())}, {Op: Order, Path: before, Moves: movesAfter(parent)}}
	if seen == nil || prune(node, nodeOf(*seen)) {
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
	switch {
	case stored == was || stored == "" && wanted != was:
		return wanted
	case wanted == was || strings.Contains(stored, wanted):
		return stored
	}
	// The writer's own paragraph may stand beside another's, after an earlier merge.
	if others, found := strings.CutSuffix(stored, "\n\n"+was); found {
		stored = others
	}
	return stored + "\n\n" + wanted
}

func mergeSet[T comparable](stored, was, wanted []T) (merged []T) {
	if slices.Equal(stored, was) {
		stored = nil
	}
	for _, item := range stored {
		if !slices.Contains(was, item) || slices.Contains(wanted, item) {
			merged = append(merged, item)
		}
	}
	for _, item := range wanted {
		if !slices.Contains(merged, item) {
			merged = append(merged, item)
		}
	}
	return merged
}

func sameNote(a, b record.Note) bool {
	return a.Comment == b.Comment && slices.Equal(a.Glyphs, b.Glyphs) && slices.Equal(a.Labels, b.Labels)
}

func orEmpty(note *record.Note) record.Note { return *cmp.Or(note, &record.Note{}) }

func nodeOf(line record.Variation) *record.Node {
	node := &record.Node{}
	node.Add(line)
	return node
}

func movesAfter(node *record.Node) (moves []game.Move) {
	for child := range node.Children {
		moves = append(moves, child.Move)
	}
	return moves
}

func badField(name string) error { return words.Refusal("api.invalid.field", "Name", name) }
