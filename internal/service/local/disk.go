package local

import (
	"errors"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
)

// The failures of a [Disk].
var (
	ErrStale = errors.New("the disk has been written to since it was read")
	ErrFull  = words.Refusal("api.too-large.storage")
)

// Disk is storage that several tabs share. Its revision counts the writes.
type Disk interface {
	// Read gives the disk's revision, and the entries of a shelf that were written after an earlier one.
	Read(shelf string, after int) (entries []Entry, revision int, err error)
	// Write stores all the entries or none. It fails with [ErrStale] unless the disk is still at this revision.
	Write(revision int, entries []Entry) error
}

// Entry is one thing on a disk. Its value is JSON, or empty once it has been deleted.
type Entry struct{ Shelf, Key, Value string }

// Memory is a [Disk] that lasts as long as the program.
type Memory struct {
	mutex  sync.Mutex
	writes [][]Entry
}

func (m *Memory) Read(shelf string, after int) (entries []Entry, revision int, err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, written := range m.writes[after:] {
		for _, entry := range written {
			if entry.Shelf == shelf {
				entries = append(entries, entry)
			}
		}
	}
	return entries, len(m.writes), nil
}

func (m *Memory) Write(revision int, entries []Entry) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if revision != len(m.writes) {
		return ErrStale
	}
	m.writes = append(m.writes, entries)
	return nil
}
