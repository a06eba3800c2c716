package reversi

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// A count of less depth takes under a millisecond, so it need not watch the context.
const minPolledPerftDepth = 5

// Perft counts the leaves of the game tree at a depth. A pass is a ply, and a
// finished game is one leaf. If the context ends first, the error is the context's.
func (e *reversiEngine) Perft(ctx context.Context, position game.Position, depth int) (int64, error) {
	board, counter := bitboard.From(position), &leafCounter{ctx: ctx}
	leaves := counter.count(board, board.Moves(), depth)
	if err := deadline.Err(ctx); err != nil {
		return 0, err
	}
	return leaves, nil
}

type leafCounter struct {
	ctx context.Context
	// children has a list for each number of empty cells.
	children [bitboard.Cells + 1]bitboard.Children
}

func (c *leafCounter) count(board bitboard.Board, moves uint64, depth int) (leaves int64) {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return lastPlyLeaves(moves)
	case depth >= minPolledPerftDepth && deadline.Err(c.ctx) != nil:
		return 0
	case moves == 0 && board.Over():
		return 1
	case moves == 0:
		return c.count(board.Pass(), board.Pass().Moves(), depth-1)
	}
	room := &c.children[board.Empties()]
	children := room[:board.Expand(moves, 0, room)]
	for index := range children {
		if child := &children[index]; depth == 2 {
			leaves += lastPlyLeaves(child.Replies)
		} else {
			leaves += c.count(board.After(int(child.Cell), child.Flips), child.Replies, depth-1)
		}
	}
	return leaves
}

// lastPlyLeaves counts one where there is no move: a pass, or the finished game.
func lastPlyLeaves(moves uint64) int64 { return int64(max(bitboard.Count(moves), 1)) }
