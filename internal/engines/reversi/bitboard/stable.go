package bitboard

const (
	columnA      uint64 = 0x0101010101010101
	outerColumns        = ^uint64(innerColumns)
	outerRows    uint64 = 0xff000000000000ff
	rim                 = outerColumns | outerRows
)

// Stable finds discs of the side to move that can never be flipped: along
// every axis, such a disc is in a full line, on the rim, or beside another
// stable disc of its colour. A few stable discs escape this test.
func (b Board) Stable() uint64 {
	empty := b.Empty()
	rows := fullRows(empty) | outerColumns
	columns := fullColumns(empty) | outerRows
	falling, rising := fullDiagonals(empty)
	falling, rising = falling|rim, rising|rim
	// A shift that wraps around lands on the rim, which is safe on that axis anyway.
	for stable := uint64(0); ; {
		grown := b.Own &
			(rows | stable<<1 | stable>>1) &
			(columns | stable<<Side | stable>>Side) &
			(falling | stable<<(Side+1) | stable>>(Side+1)) &
			(rising | stable<<(Side-1) | stable>>(Side-1))
		if grown == stable {
			return stable
		}
		stable = grown
	}
}

func fullRows(empty uint64) uint64 {
	empty |= empty >> 4
	empty |= empty >> 2
	empty |= empty >> 1
	return (columnA &^ empty) * 0xff
}

func fullColumns(empty uint64) uint64 {
	empty |= empty >> (4 * Side)
	empty |= empty >> (2 * Side)
	empty |= empty >> Side
	return (0xff &^ empty) * columnA
}

// fullDiagonals spreads each empty cell along both diagonals, by one, two and
// four steps. The masks hold the columns from which such a step stays on the board.
func fullDiagonals(empty uint64) (falling, rising uint64) {
	const left1, left2, left4 = 0x7f * columnA, 0x3f * columnA, 0x0f * columnA
	const right1, right2, right4 = 0xfe * columnA, 0xfc * columnA, 0xf0 * columnA
	falling = empty | empty&left1<<9 | empty&right1>>9
	falling |= falling&left2<<18 | falling&right2>>18
	falling |= falling&left4<<36 | falling&right4>>36
	rising = empty | empty&right1<<7 | empty&left1>>7
	rising |= rising&right2<<14 | rising&left2>>14
	rising |= rising&right4<<28 | rising&left4>>28
	return ^falling, ^rising
}
