package search

import (
	"math/bits"
	"runtime"
	"sync/atomic"
	"unsafe"

	"github.com/parlor-games/parlor/internal/engines/memory"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// noCell stands where no best move is known.
const noCell = 0xff

// entry is what a search found out about a board, packed into one word:
// two bounds on the value, the depth, the best cell, the work that it took, and its age.
type entry uint64

func newEntry(lower, upper Value, depth Depth, cell, work int, age uint8) entry {
	return entry(uint16(lower)) | entry(uint16(upper))<<16 | entry(depth)<<32 | entry(cell)<<40 | entry(work)<<48 | entry(age)<<56
}

func (e entry) lower() Value { return Value(int16(e)) }
func (e entry) upper() Value { return Value(int16(e >> 16)) }
func (e entry) depth() Depth { return Depth(uint8(e >> 32)) }
func (e entry) cell() int    { return int(uint8(e >> 40)) }
func (e entry) work() int    { return int(uint8(e >> 48)) }
func (e entry) age() uint8   { return uint8(e >> 56) }

// noEntry has depth 0, so it settles no search.
const noEntry entry = noCell << 40

// slot needs no lock: its key is stored mixed with its entry, so the halves
// of two threads' writes do not pass for one.
type slot struct {
	mixedKey, entry uint64
}

func (s *slot) load() (key uint64, found entry) {
	if runtime.GOARCH == "wasm" {
		// There is one thread, and each atomic load would be a call.
		return s.mixedKey ^ s.entry, entry(s.entry)
	}
	word := atomic.LoadUint64(&s.entry)
	return atomic.LoadUint64(&s.mixedKey) ^ word, entry(word)
}

// bucket fills one cache line.
type bucket [4]slot

// table is the transposition table that all threads share.
type table struct {
	buckets []bucket
	// age changes with each search, so that old entries give way first.
	age uint8
}

func newTable(bytes int64) table {
	return table{buckets: memory.Large[bucket](max(bytes/int64(unsafe.Sizeof(bucket{})), 1))}
}

// place is where a board belongs. The key and the bucket come from separate
// hashes, so all 64 bits of the key tell boards apart.
type place struct {
	bucket *bucket
	key    uint64
}

func scramble(first, second uint64) uint64 {
	high, low := bits.Mul64(first, second)
	return high ^ low
}

// Odd numbers with no pattern in their bits.
const (
	salt1, salt2 = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	salt3, salt4 = 0xd6e8feb86659fd93, 0xa0761d6478bd642f
)

func (t *table) find(board bitboard.Board) place {
	own, other := scramble(board.Own^salt1, salt2), scramble(board.Other^salt3, salt4)
	index, _ := bits.Mul64((own-other)*salt1, uint64(len(t.buckets)))
	return place{&t.buckets[index], own + bits.RotateLeft64(other, 29)}
}

func (p place) prefetch() { memory.Prefetch(unsafe.Pointer(p.bucket)) }

func (p place) probe() entry {
	for index := range p.bucket {
		if key, found := p.bucket[index].load(); key == p.key {
			return found
		}
	}
	return noEntry
}

// store keeps a result in the board's own slot, or else in the one that is
// cheapest to lose.
func (p place) store(result entry) {
	const freshBonus = 1 << 8
	var target *slot
	minWorth := 2 * freshBonus
	for index := range p.bucket {
		key, found := p.bucket[index].load()
		if key == p.key {
			target, result = &p.bucket[index], merge(found, result)
			break
		}
		worth := found.work()
		if found.age() == result.age() {
			worth += freshBonus
		}
		if worth < minWorth {
			target, minWorth = &p.bucket[index], worth
		}
	}
	atomic.StoreUint64(&target.entry, uint64(result))
	atomic.StoreUint64(&target.mixedKey, p.key^uint64(result))
}

// merge joins two results for one board. The deeper one counts; at equal
// depth both do, unless pruning has made them contradict each other.
func merge(old, fresh entry) entry {
	if old.depth() > fresh.depth() {
		old, fresh = fresh, newEntry(old.lower(), old.upper(), old.depth(), old.cell(), old.work(), fresh.age())
	}
	lower, upper, cell := fresh.lower(), fresh.upper(), fresh.cell()
	if old.depth() == fresh.depth() && old.lower() <= upper && old.upper() >= lower {
		lower, upper = max(lower, old.lower()), min(upper, old.upper())
	}
	if cell == noCell {
		cell = old.cell()
	}
	return newEntry(lower, upper, fresh.depth(), cell, max(old.work(), fresh.work()), fresh.age())
}
