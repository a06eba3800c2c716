package local

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"sync"

	"github.com/parlor-games/parlor/internal/study/drill"
)

// store mirrors a disk in memory. A shelf is loaded when it is first read, so a large library does not delay a game.
type store struct {
	disk Disk

	mutex    sync.Mutex
	counters shelf[int64]
	rooms    shelf[storedRoom]
	games    shelf[storedGame]
	// solved has a collection's name, a slash and a puzzle's id as its keys.
	solved shelf[bool]
	// studies and studyTrees have the same keys. A list needs only the first.
	studies    shelf[storedStudy]
	studyTrees shelf[json.RawMessage]
	// cards has a study's id, a slash and a position's key as its keys.
	cards shelf[drill.Card]
	// reviews has the same keys as games.
	reviews shelf[json.RawMessage]
	// analyses has the numbers of its slots as its keys.
	analyses shelf[storedAnalysis]
}

func newStore(disk Disk) *store {
	s := &store{disk: disk}
	s.counters.name, s.rooms.name, s.games.name, s.solved.name = "counters", "rooms", "games", "solved"
	s.studies.name, s.studyTrees.name = "studies", "study-trees"
	s.reviews.name, s.cards.name = "reviews", "cards"
	s.analyses.name = "analyses"
	return s
}

// tx is one transaction. It does not see its own changes, and keeps its first failure for the end.
type tx struct {
	*store
	revision int
	lastID   int64
	changes  []Entry
	err      error
}

// transact stores the changes of work, which is repeated if another tab has written meanwhile.
func (s *store) transact(work func(*tx) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for {
		t := &tx{store: s}
		t.err = s.counters.load(s.disk)
		t.revision, t.lastID = s.counters.revision, s.counters.items["games"]
		refusal := work(t)
		if err := cmp.Or(t.err, refusal); err != nil || len(t.changes) == 0 {
			return err
		}
		s.counters.put(t, "games", t.lastID)
		if err := s.disk.Write(t.revision, t.changes); !errors.Is(err, ErrStale) {
			return err
		}
	}
}

// newGameID never gives an id twice.
func (t *tx) newGameID() int64 {
	t.lastID++
	return t.lastID
}

func gameKey(id int64) string { return strconv.FormatInt(id, 10) }

// shelf is the things of one kind, as of a revision of the disk.
type shelf[T any] struct {
	name     string
	revision int
	items    map[string]T
}

func (s *shelf[T]) load(disk Disk) error {
	entries, revision, err := disk.Read(s.name, s.revision)
	if err != nil {
		return err
	}
	if s.items == nil {
		s.items = map[string]T{}
	}
	for _, entry := range entries {
		var item T
		if entry.Value == "" {
			delete(s.items, entry.Key)
		} else if err := json.Unmarshal([]byte(entry.Value), &item); err != nil {
			return fmt.Errorf("%s %s: %w", s.name, entry.Key, err)
		} else {
			s.items[entry.Key] = item
		}
	}
	s.revision = revision
	return nil
}

// read gives the shelf's own map, which must not be changed or kept.
func (s *shelf[T]) read(t *tx) map[string]T {
	if s.revision < t.revision {
		t.err = cmp.Or(t.err, s.load(t.disk))
	}
	return s.items
}

func (s *shelf[T]) put(t *tx, key string, item T) {
	value, err := json.Marshal(item)
	t.changes, t.err = append(t.changes, Entry{s.name, key, string(value)}), cmp.Or(t.err, err)
}

func (s *shelf[T]) remove(t *tx, key string) {
	t.changes = append(t.changes, Entry{Shelf: s.name, Key: key})
}
