package board

// Threat is what a side's stone would do on an empty cell. Those below [MakesThree] may be understated.
func (b *Board) Threat(side Side, cell Cell) Threat { return b.spots[spotOf(side, cell)].threat() }

func (b *Board) count(side Side, threat Threat) int16 { return b.counts[side&1][threat%threats] }

// HasFive reports whether a side could complete a line with its next stone.
func (b *Board) HasFive(side Side) bool { return b.count(side, MakesFive) > 0 }

// Has reports whether a side has a cell with at least this threat, from
// [MakesThree] up, be it forbidden or not.
func (b *Board) Has(side Side, weakest Threat) bool {
	for threat := weakest; threat <= MakesFive; threat++ {
		if b.count(side, threat) > 0 {
			return true
		}
	}
	return false
}

// HasExactly reports whether a side has a cell with this very threat, from [MakesThree] up.
func (b *Board) HasExactly(side Side, threat Threat) bool { return b.count(side, threat) > 0 }

// HasRoom reports whether a side might ever complete a line.
func (b *Board) HasRoom(side Side) bool {
	if b.count(side, MakesThree) > 0 {
		return true
	}
	for index, word := range b.empty[:b.words] {
		for ; word != 0; word &= word - 1 {
			if b.wholePatterns(lowestCell(index, word))[side&1] != 0 {
				return true
			}
		}
	}
	return false
}

// HasBarredPoint reports whether an overline or two fours keep a side from a cell.
func (b *Board) HasBarredPoint(side Side) bool { return b.count(side, barred) > 0 }

// firstAllowed is the first cell of a set that a side may play on, or NoCell.
func (b *Board) firstAllowed(side Side, set *Set) Cell {
	for index, word := range set[:b.words] {
		for ; word != 0; word &= word - 1 {
			if cell := lowestCell(index, word); b.Allows(side, cell) {
				return cell
			}
		}
	}
	return NoCell
}

// Five is a cell that completes a side's line, or NoCell.
func (b *Board) Five(side Side) Cell { return b.firstAllowed(side, &b.sets[side&1][MakesFive]) }

// WinningFour is a legal move after which no reply but a five stops the side's
// own five, or NoCell.
func (b *Board) WinningFour(side Side) Cell {
	if b.count(side, MakesWinningFour) == 0 || (side == O && b.mayStalemate(1)) {
		return NoCell
	}
	return b.firstAllowed(side, &b.sets[side&1][MakesWinningFour])
}

// WinsByThrees reports whether a side can make two open threes that the
// opponent has no four to answer, and so wins in five plies.
func (b *Board) WinsByThrees(side Side) bool {
	return b.count(side, MakesTwoThrees) > 0 && !b.Restricted(side) && !b.Has(side.Other(), MakesFour) && !b.mayStalemate(2)
}

// CanMove reports whether the side to move has a legal move.
func (b *Board) CanMove() bool {
	return b.empties > 0 && (!b.Restricted(b.turn) || b.firstAllowed(b.turn, &b.empty) != NoCell)
}
