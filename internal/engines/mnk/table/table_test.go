package table

import "testing"

func TestAFullBucketLosesItsCheapestEntry(t *testing.T) {
	table := New(bucketBytes)
	for key, effort := range []uint8{9, 1, 9, 9, 5} {
		table.Store(uint64(key+1), uint64(key)<<40, effort)
	}
	for key := range uint64(5) {
		if payload, _, found := table.Load(key + 1); found != (key != 1) || (found && payload != key<<40) {
			t.Errorf("key %d: payload %x, found %v", key+1, payload, found)
		}
	}
}

func TestOldEntriesGoBeforeCheapOnes(t *testing.T) {
	table := New(bucketBytes)
	table.Store(1, 1, 9)
	table.Age()
	for key := range uint64(4) {
		table.Store(key+2, 1, 1)
	}
	if _, _, found := table.Load(1); found {
		t.Error("the old entry is still there")
	}
}
