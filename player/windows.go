package player

import (
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// scoreWindows is minimax's default estimate. A window of k cells that holds
// n marks of one side only is worth 10^n to that side.
func scoreWindows(position game.Position, seat game.Seat) float64 {
	rules, inRow := position.Rules().(*mnk.Rules)
	if !inRow {
		return 0
	}
	board, cells, k := rules.Board(), position.Cells(), rules.K()
	total := 0.0
	for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		for first := range cells {
			lastColumn, lastRow := first%board.Columns+(k-1)*step[0], first/board.Columns+(k-1)*step[1]
			if lastColumn < 0 || lastColumn >= board.Columns || lastRow >= board.Rows {
				continue
			}
			var marks [3]int
			for index := range k {
				marks[cells[first+index*(step[0]+step[1]*board.Columns)]]++
			}
			switch own, other := marks[seat], marks[seat.Next(2)]; {
			case own > 0 && other == 0:
				total += math.Pow10(own)
			case other > 0 && own == 0:
				total -= math.Pow10(other)
			}
		}
	}
	return total
}

// nextToMarks is minimax's default filter. On an empty board it keeps the centre.
func nextToMarks(position game.Position, legal []game.Move) []game.Move {
	if _, inRow := position.Rules().(*mnk.Rules); !inRow {
		return legal
	}
	board, cells := position.Rules().Board(), position.Cells()
	if slices.Max(cells) == game.Empty {
		return []game.Move{notation.GridMove(board.Columns/2, board.Rows/2)}
	}
	return slices.DeleteFunc(legal, func(move game.Move) bool {
		column, row, _ := notation.GridPoint(move)
		for y := max(row-1, 0); y <= min(row+1, board.Rows-1); y++ {
			for x := max(column-1, 0); x <= min(column+1, board.Columns-1); x++ {
				if cells[y*board.Columns+x] != game.Empty {
					return false
				}
			}
		}
		return true
	})
}
