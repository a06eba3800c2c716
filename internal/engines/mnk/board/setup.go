package board

import "github.com/parlor-games/parlor/game"

// Set puts a position of the board's game on it. It changes only the cells that
// differ, since callers mostly ask about one position after its neighbour.
func (b *Board) Set(position game.Position) {
	for index, piece := range position.Cells() {
		cell := At(index%b.columns, index/b.columns)
		standing := b.pieceOn(cell)
		if standing == piece {
			continue
		}
		b.forgetMoves()
		if standing != game.Empty {
			b.lift(Side(standing-1), cell)
		}
		if piece != game.Empty {
			b.turnTo(Side(piece - 1))
			b.Play(cell)
		}
	}
	b.turnTo(Side(position.Turn() - 1))
	b.forgetMoves()
}

func (b *Board) forgetMoves() {
	b.journal, b.played, b.undos = b.journal[:0], b.played[:0], b.undos[:0]
}

func (b *Board) pieceOn(cell Cell) game.Piece {
	stones, place := b.lineOf(0, cell)
	return game.Piece(stones[X]>>place&1 | stones[O]>>place&1<<1)
}

// lift takes any stone off the board, where Undo takes only the last.
func (b *Board) lift(side Side, cell Cell) {
	first := len(b.journal)
	b.flipStone(side, cell)
	b.planAround(Stone{cell, side})
	b.planAnew(cell)
	b.apply(first)
	b.empty.flip(cell)
	b.empties++
	b.hash ^= stoneKey(side, cell)
}

// clear makes a new board an empty one.
func (b *Board) clear() {
	b.empties = b.columns * b.rows
	for direction := range b.lines {
		for index := range b.lines[direction] {
			b.lines[direction][index] = line{^uint64(0), ^uint64(0)}
		}
	}
	for index := range b.empties {
		cell := At(index%b.columns, index/b.columns)
		b.empty.Add(cell)
		b.flipStone(X, cell)
		b.flipStone(O, cell)
	}
	b.inside = b.empty
	for index := range b.empties {
		b.planAnew(At(index%b.columns, index/b.columns))
	}
	b.apply(0)
	b.forgetMoves()
}

func (b *Board) turnTo(side Side) {
	if b.turn != side {
		b.Pass()
	}
}
