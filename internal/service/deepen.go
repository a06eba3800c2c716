package service

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/analysis"
)

const (
	// maxBranches keeps a request within the limit of a body, and a tree well within a visitor's memory.
	maxBranches = 2000
	// fewBranches cost no more than a long line does, so they need not wait for a thread.
	fewBranches = 400
)

// TreeRequest is a tree of moves that begins at a place.
type TreeRequest struct {
	session.Place
	// Branches are at most 2,000, each after the one that it follows.
	Branches []Branch `json:"branches,omitempty"`
}

// Branch is one move of a tree.
type Branch struct {
	// From is the number of the branch that this one follows, counted from 1, or 0 for the place.
	From int `json:"from"`
	// Move is in written form, and a pass is a move.
	Move game.Move `json:"move"`
}

// TreeValues is what the visitor's analyses tell of a tree.
type TreeValues struct {
	// Values are of the branches that have one, in their order.
	Values   []BranchValue     `json:"values"`
	Progress analysis.Progress `json:"progress"`
}

// BranchValue is a move's value with the best play that is known, in the tree or off it.
type BranchValue struct {
	// Branch counts from 1.
	Branch int `json:"branch"`
	MoveValue
}

func (c *call) treeValues(request TreeRequest) (TreeValues, error) {
	tree, _, err := c.treeOf(request)
	if err != nil {
		return TreeValues{}, err
	}
	return c.valuesOf(tree), nil
}

// deepenTree keeps nothing between requests: what is remembered tells what is still to do.
func (c *call) deepenTree(request TreeRequest) (TreeValues, error) {
	tree, before, err := c.treeOf(request)
	if err != nil {
		return TreeValues{}, err
	}
	for task := range tree.Tasks(c.Limits.SearchTime) {
		if err := c.deepen(append(slices.Clip(before), task.Position), task); err != nil {
			return TreeValues{}, err
		}
	}
	// A game may have come to one of the positions meanwhile.
	return c.treeValues(request)
}

// deepen gives way to others once. Then it queues again and keeps its thread, or on a busy server it would never finish.
func (c *call) deepen(positions []game.Position, task analysis.Task) error {
	err := c.search(positions, Yielding, &c.spares, task.Run)
	if errors.Is(err, context.Canceled) && c.ctx.Err() == nil {
		err = c.search(positions, Long, &c.spares, task.Run)
	}
	return err
}

// treeOf reads a request's tree with what is remembered of it, and gives the positions that lead to it.
func (c *call) treeOf(request TreeRequest) (tree *analysis.Tree, before []game.Position, err error) {
	if len(request.Branches) > maxBranches {
		return nil, nil, words.Refusal("deepen.too-large.tree", "Most", maxBranches)
	}
	line, err := request.Line()
	if err != nil {
		return nil, nil, err
	}
	read := func(ctx context.Context) error {
		tree = analysis.NewTree(line.Position())
		for index, branch := range request.Branches {
			if err := cmp.Or(requireRange("from", branch.From, 0, index), deadline.Err(ctx)); err != nil {
				return err
			}
			tree.Add(branch.From, branch.Move)
		}
		// Whoever has a game at any of the positions is refused. Others' games only leave gaps.
		if err := c.Rooms.AllowHelp(ctx, c.visitor, append(tree.Positions(), line.Positions...)); err != nil {
			return err
		}
		guarded, err := c.Rooms.Guarded(ctx, c.visitor)
		if err != nil {
			return err
		}
		tree.Withhold(guarded)
		return tree.Recall(ctx, c.memory())
	}
	if len(request.Branches) <= fewBranches {
		err = read(c.ctx)
	} else {
		err = c.Threads.Run(c.ctx, c.visitor.ID, Short, read)
	}
	return tree, line.Positions, err
}

func (c *call) valuesOf(tree *analysis.Tree) TreeValues {
	answer := TreeValues{Values: []BranchValue{}, Progress: tree.Progress(c.Limits.SearchTime)}
	for branch, value := range tree.Values() {
		answer.Values = append(answer.Values, BranchValue{branch, c.moveValue(value)})
	}
	return answer
}
