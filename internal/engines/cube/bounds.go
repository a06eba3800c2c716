package cube

import "math/bits"

// bounds is what is proved about the mover's forced win: there is one within
// winsWithin plies, and none within noneWithin.
type bounds struct {
	winsWithin, noneWithin int
}

const (
	boundBits = 5
	// never is more plies than any game has.
	never = 1<<boundBits - 1
	// maxBoundsBytes is all that the solver can use: its searches are short,
	// and a table beyond the processor's cache would only slow them.
	maxBoundsBytes = 2 << 20
)

// boundsTable is the solver's transposition table. An entry holds the board's
// whole key, so a hit is never another board's. The newest entry wins its slot.
type boundsTable []uint64

func newBoundsTable(bytes int64) boundsTable {
	return make(boundsTable, max(min(bytes, maxBoundsBytes)/8, 1))
}

// slot spreads keys over a table of any length.
func slot(key uint64, length int) uint64 {
	index, _ := bits.Mul64((key^key>>31)*0x9E3779B97F4A7C15, uint64(length))
	return index
}

func (t boundsTable) load(key uint64) bounds {
	entry := t[slot(key, len(t))]
	if entry>>(2*boundBits) != key {
		return bounds{winsWithin: never}
	}
	// The first bound is stored inverted, so that a zero entry claims nothing.
	return bounds{winsWithin: int(^entry >> boundBits & never), noneWithin: int(entry & never)}
}

func (t boundsTable) store(key uint64, known bounds) {
	t[slot(key, len(t))] = key<<(2*boundBits) | uint64(never^known.winsWithin)<<boundBits | uint64(known.noneWithin)
}
