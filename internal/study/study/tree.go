// Package study is a tree of moves that someone keeps and works on: its edits, and how it is stored.
package study

import (
	"encoding/json"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Tree is a start with all the lines that were tried from it. It is not safe for concurrent use.
type Tree struct {
	Start game.Position
	// Root is for reading. Every change goes through [Tree.Apply].
	Root *record.Node
	// source is the game that the tree grew from. Its result holds for as long as its moves are the main line.
	source record.Record
	// importName names the import that brought it, if that can be undone.
	importName string
}

// NewTree takes the moves, notes and variations of a record that has been checked.
func NewTree(rec record.Record) (*Tree, error) {
	start, err := rec.StartPosition()
	if err != nil {
		return nil, err
	}
	root := rec.Tree()
	rec.Notes, rec.Variations, rec.Study = nil, nil, ""
	return &Tree{Start: start, Root: root, source: rec}, nil
}

// Record is the tree as files hold it. Its moves are the main line, as far as that is legal.
func (t *Tree) Record() record.Record {
	rec, position, main := t.source, t.Start, []game.Move{}
	for node := t.Root.Child; node != nil; node = node.Child {
		next, err := position.Play(node.Move)
		if err != nil {
			break
		}
		position, main = next, append(main, node.Move)
	}
	keepsGame := len(main) >= len(rec.Moves) && slices.Equal(main[:len(rec.Moves)], rec.Moves)
	if !keepsGame {
		rec.Times, rec.Given = nil, 0
		rec.ClearOpening()
	}
	if !keepsGame || !rec.Over && len(main) > len(rec.Moves) {
		rec.Moves, rec.Thinking = main, 0
		rec.Settle(position.Outcome())
		if rec.CheckOpening(t.Start) != nil {
			rec.ClearOpening()
		}
	}
	rec.SetTree(t.Root)
	return rec
}

// content is a tree as it is stored.
type content struct {
	Source record.Record    `json:"source"`
	Lines  record.Variation `json:"lines"`
	Import string           `json:"import,omitempty"`
}

func (t *Tree) encode() (text []byte, moves int, err error) {
	lines := t.Root.Line()
	moves, _ = lines.Size()
	text, err = json.Marshal(content{t.source, lines, t.importName})
	return text, moves, err
}

func (t *Tree) decode(text []byte) (err error) {
	var stored content
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	t.source, t.importName, t.Root = stored.Source, stored.Import, &record.Node{}
	t.Root.Add(stored.Lines)
	t.Start, err = t.source.StartPosition()
	return err
}

// Visit is a node, as a walk comes by it.
type Visit struct {
	*record.Node
	// Path leads to the node. The walk reuses it, so clone it to keep it.
	Path []game.Move
	// Position is nil from a line's first illegal move on. Files of five in a row may hold such lines.
	Position game.Position
}

// Walk yields the root, and then each node before its children, the main line first.
func (t *Tree) Walk(yield func(Visit) bool) { walk(Visit{t.Root, nil, t.Start}, yield) }

func walk(from Visit, yield func(Visit) bool) bool {
	if !yield(from) {
		return false
	}
	for child := range from.Children {
		next := Visit{Node: child, Path: append(from.Path, child.Move)}
		if from.Position != nil {
			if position, err := from.Position.Play(child.Move); err == nil {
				next.Position = position
			}
		}
		if !walk(next, yield) {
			return false
		}
	}
	return true
}
