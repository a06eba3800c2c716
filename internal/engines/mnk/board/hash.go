package board

const turnKey = 0x9e3779b97f4a7c15

// Key scatters a small number over 64 bits, by the finaliser of SplitMix64.
func Key(number uint64) uint64 {
	number = (number + 2) * turnKey
	number = (number ^ number>>30) * 0xbf58476d1ce4e5b9
	number = (number ^ number>>27) * 0x94d049bb133111eb
	return number ^ number>>31
}

func stoneKey(side Side, cell Cell) uint64 { return Key(uint64(cell)<<1 | uint64(side)) }

// Hash identifies the stones and the side to move.
func (b *Board) Hash() uint64 { return b.hash }

// HashAfter is the hash once the side to move has played on a cell.
func (b *Board) HashAfter(cell Cell) uint64 {
	return b.hash ^ turnKey ^ stoneKey(b.turn, cell)
}
