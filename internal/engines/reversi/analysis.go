package reversi

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

// analysis puts a result in the contract's terms. If the side must pass, the
// result is that of the opponent's search.
func analysis(board bitboard.Board, result search.Result) engine.Analysis {
	lines := make([]engine.Line, len(result.Choices))
	for index, choice := range result.Choices {
		value, moves := choice.Value, variation(board, choice.Line.Cells())
		if moves[0] == game.Pass {
			value = -value
		}
		lines[index] = engine.Line{Move: moves[0], PV: moves, Score: exactScore(value.Discs())}
		if result.Depth != search.Exact {
			lines[index].Score = engine.Score{Value: value.Discs(), WinShare: search.Embedded().Calibration.WinShare(value, board.Empties())}
		}
	}
	return engine.Analysis{
		Lines: lines, Depth: result.Depth.Plies(board.Empties()), Nodes: result.Nodes, Time: result.Time,
		Certainty: result.Depth.Certainty(), Stable: slices.Collect(bitboard.Each(board.Stable() | board.Pass().Stable())),
	}
}

func exactScore(discs float64) engine.Score {
	return engine.Score{Value: discs, WinShare: float64(cmp.Compare(discs, 0)+1) / 2, Exact: true}
}

// variation writes out a line, with its passes put back.
func variation(board bitboard.Board, cells []uint8) []game.Move {
	moves := make([]game.Move, 0, len(cells))
	for _, cell := range cells {
		if board.Moves() == 0 {
			board, moves = board.Pass(), append(moves, game.Pass)
		}
		board, moves = board.Play(int(cell)), append(moves, bitboard.Move(int(cell)))
	}
	return moves
}
