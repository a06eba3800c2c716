package study

import (
	"context"
	"hash/maphash"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/games"
)

// Twin is one of the nodes that hold the same position, or a turned or mirrored copy of it.
type Twin struct {
	// Node counts the nodes from 0 at the root: each before its children, and the main line first.
	Node int `json:"node"`
	// Copy is the same for those whose boards are also the same way round.
	Copy int `json:"copy"`
}

// Twins finds the transpositions and the symmetric copies. It numbers the nodes as [Tree.Walk] yields them.
func (t *Tree) Twins(ctx context.Context) ([][]Twin, error) {
	const nodesPerCheck = 256
	type board struct {
		node  int
		cells uint64
	}
	var groups [][]board
	byForm, seed, node := map[uint64]int{}, maphash.MakeSeed(), -1
	for visit := range t.Walk {
		if node++; node%nodesPerCheck == 0 {
			if err := deadline.Err(ctx); err != nil {
				return nil, err
			}
		}
		if visit.Position == nil {
			continue
		}
		form := games.Canonical(visit.Position)
		key := hashOf(seed, form.Cells, form.Turn)
		if _, known := byForm[key]; !known {
			byForm[key], groups = len(groups), append(groups, nil)
		}
		groups[byForm[key]] = append(groups[byForm[key]], board{node, hashOf(seed, visit.Position.Cells(), form.Turn)})
	}
	found := [][]Twin{}
	for _, group := range groups {
		if len(group) < 2 {
			continue
		}
		twins, copies := make([]Twin, len(group)), []uint64{}
		for index, one := range group {
			if !slices.Contains(copies, one.cells) {
				copies = append(copies, one.cells)
			}
			twins[index] = Twin{one.node, slices.Index(copies, one.cells)}
		}
		found = append(found, twins)
	}
	return found, nil
}

// hashOf stands for a board, which would take thirty times the memory.
func hashOf(seed maphash.Seed, cells []game.Piece, turn game.Seat) uint64 {
	text := append(make([]byte, 0, 1024), byte(turn))
	for _, piece := range cells {
		text = append(text, byte(piece))
	}
	return maphash.Bytes(seed, text)
}
