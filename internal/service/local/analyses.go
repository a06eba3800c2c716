package local

import (
	"context"
	"strconv"
)

// maxAnalyses bounds the remembered positions, which are all read at once.
const maxAnalyses = 5000

// storedAnalysis fills a slot. The oldest is written over, since a deleted entry would stay on the disk.
type storedAnalysis struct {
	Key     int64  `json:"key"`
	Content string `json:"content"`
	// Revision is the disk's, when it was saved.
	Revision int `json:"revision"`
}

func (s *store) Analyses(_ context.Context, _ string, keys []int64) (map[int64]string, error) {
	wanted, found := map[int64]bool{}, map[int64]string{}
	for _, key := range keys {
		wanted[key] = true
	}
	return found, s.transact(func(t *tx) error {
		for _, stored := range t.analyses.read(t) {
			if wanted[stored.Key] {
				found[stored.Key] = stored.Content
			}
		}
		return nil
	})
}

func (s *store) UpdateAnalysis(_ context.Context, _ string, key int64, update func(old string) string) error {
	return s.transact(func(t *tx) error {
		slots := t.analyses.read(t)
		slot, old := slotFor(slots, key), ""
		if slots[slot].Key == key {
			old = slots[slot].Content
		}
		t.analyses.put(t, slot, storedAnalysis{key, update(old), t.revision})
		return nil
	})
}

// slotFor is a position's own slot, or else a new one, or else the oldest.
func slotFor(slots map[string]storedAnalysis, key int64) (oldest string) {
	for slot, stored := range slots {
		if stored.Key == key {
			return slot
		}
		if oldest == "" || stored.Revision < slots[oldest].Revision {
			oldest = slot
		}
	}
	if len(slots) < maxAnalyses {
		return strconv.Itoa(len(slots))
	}
	return oldest
}
