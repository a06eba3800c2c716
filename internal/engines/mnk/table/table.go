// Package table is the in-a-row engine's transposition table. The search and
// the provers share one, each under keys of its own, and threads need no lock.
package table

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/parlor-games/parlor/internal/engines/memory"
)

// Table remembers 48 bits for each of as many positions as fit.
type Table struct {
	buckets []bucket
	age     uint8
}

// A bucket fills one cache line.
type bucket [4]slot

const bucketBytes = 64

// slot keeps its key mixed with its data, so that a slot which two threads
// wrote at once matches no key.
type slot struct{ check, data atomic.Uint64 }

// Data is the payload, then the age, then the effort.
const (
	ageShift     = 8
	payloadShift = 16
)

// New makes a table of at most so many bytes.
func New(bytes int64) *Table {
	return &Table{buckets: memory.Large[bucket](max(bytes/bucketBytes, 1))}
}

// Age makes what is stored so far the first to be replaced. No thread may be
// using the table.
func (t *Table) Age() { t.age++ }

func (t *Table) bucketOf(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// Prefetch makes a key quick to load a little later.
func (t *Table) Prefetch(key uint64) { memory.Prefetch(unsafe.Pointer(t.bucketOf(key))) }

// Load finds what was stored under a key. The key must not be 0.
func (t *Table) Load(key uint64) (payload uint64, effort uint8, found bool) {
	slots := t.bucketOf(key)
	for index := range slots {
		if data := slots[index].data.Load(); slots[index].check.Load()^data == key {
			return data >> payloadShift, uint8(data), true
		}
	}
	return 0, 0, false
}

// Store keeps a payload, in place of the oldest one that took the least effort.
func (t *Table) Store(key, payload uint64, effort uint8) {
	const effortPerAge = 16
	slots := t.bucketOf(key)
	victim, minWorth := 0, 1<<16
	for index := range slots {
		data := slots[index].data.Load()
		if data == 0 || slots[index].check.Load()^data == key {
			victim = index
			break
		}
		if worth := int(uint8(data)) - effortPerAge*int(t.age-uint8(data>>ageShift)); worth < minWorth {
			victim, minWorth = index, worth
		}
	}
	data := payload<<payloadShift | uint64(t.age)<<ageShift | uint64(effort)
	slots[victim].data.Store(data)
	slots[victim].check.Store(key ^ data)
}
