package engine

import (
	"context"

	"github.com/parlor-games/parlor/game"
)

// Result is the end of a game with best play, for the side to move.
type Result string

// The results that a solver gives.
const (
	Win     Result = "win"
	Draw    Result = "draw"
	Loss    Result = "loss"
	Unknown Result = "unknown"
)

// SolveOptions say how to solve. A limit of time belongs in the context.
type SolveOptions struct {
	// All asks for every move that keeps the value, not just one.
	All     bool
	Threads int
}

// Solution is a proved result.
type Solution struct {
	Result Result
	// Plies is the distance to a win or a loss: exact in the cube, an upper
	// bound in a row, and 0 in Reversi.
	Plies int
	// Score is Reversi's disc difference, and nil in other games.
	Score *int
	// Best holds one move that keeps the value, or under [SolveOptions.All]
	// every one, in the order of the legal moves.
	Best  []game.Move
	Nodes int64
}

// Proof is the answer to a bounded question about a forced win.
type Proof struct {
	// Found is false when there is, provably, no such win.
	Found bool
	// Line runs to the end of the game: the winner hurries, and the loser
	// holds out as long as possible.
	Line  []game.Move
	Nodes int64
}

// Prover is an [Engine] for a two-seat game that is won by a line. Its answers
// are exact both ways; if the context ends first, the error is the context's.
// The position must not be over.
type Prover interface {
	// ForcedWin finds the shortest win for the side to move that takes at
	// most so many of its own moves.
	ForcedWin(ctx context.Context, position game.Position, moves int) (Proof, error)
	// ForcedLoss tells whether, whatever the side to move plays, the
	// opponent wins within so many of the opponent's moves.
	ForcedLoss(ctx context.Context, position game.Position, moves int) (Proof, error)
}

// FoursProver is a [Prover] that also knows wins made of fours alone, in which
// every move of the winner threatens to complete a line.
type FoursProver interface {
	Prover
	// WinByFours finds such a win for the side to move, however long.
	WinByFours(ctx context.Context, position game.Position) (Proof, error)
	// LossByFours tells whether the side to move faces a four and, whatever
	// it plays, loses to such a win.
	LossByFours(ctx context.Context, position game.Position) (Proof, error)
}

// Layouts is the result of every starting layout, for the player who opens.
// Wins and Losses map a length in plies to a number of layouts; like Draws,
// they count symmetric copies.
type Layouts struct {
	Layouts int         `json:"layouts"`
	Classes int         `json:"classes"`
	Wins    map[int]int `json:"wins"`
	Draws   int         `json:"draws"`
	Losses  map[int]int `json:"losses"`
	// Longest holds one layout of each class whose win takes longest, as a
	// bit for each cell that it fills.
	Longest []uint32 `json:"-"`
}
