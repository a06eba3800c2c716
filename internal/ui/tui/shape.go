package tui

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/study"
)

// shape is a tree's moves at one moment, for a job to read while the tree is edited.
// They are numbered from 1, each before those that follow it.
type shape struct {
	start    game.Position
	root     *record.Node
	branches []shapeBranch
}

type shapeBranch struct {
	from int
	move game.Move
	node *record.Node
}

func shapeOf(tree *study.Tree) *shape {
	made := &shape{start: tree.Start, root: tree.Root}
	made.add(0, tree.Root)
	return made
}

func (s *shape) add(from int, node *record.Node) {
	for child := range node.Children {
		s.branches = append(s.branches, shapeBranch{from, child.Move, child})
		s.add(len(s.branches), child)
	}
}

func (s *shape) nodeOf(number int) *record.Node {
	if number == 0 {
		return s.root
	}
	return s.branches[number-1].node
}

func (s *shape) pathOf(number int) (path []game.Move) {
	for ; number > 0; number = s.branches[number-1].from {
		path = append(path, s.branches[number-1].move)
	}
	slices.Reverse(path)
	return path
}
