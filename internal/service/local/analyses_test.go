package local

import (
	"maps"
	"strconv"
	"testing"
)

func TestTheOldestAnalysisMakesWay(t *testing.T) {
	disk := new(Memory)
	var full []Entry
	for slot := range maxAnalyses {
		number := strconv.Itoa(slot)
		full = append(full, Entry{"analyses", number, `{"key":` + number + `,"content":"old","revision":` + strconv.Itoa(slot-maxAnalyses) + `}`})
	}
	_ = disk.Write(0, full)
	for _, key := range []int64{0, -1} {
		if err := newStore(disk).UpdateAnalysis(t.Context(), "", key, func(old string) string { return old + "+" }); err != nil {
			t.Fatal(err)
		}
	}
	reader := newStore(disk)
	got, err := reader.Analyses(t.Context(), "", []int64{-1, 0, 1, 2})
	if want := map[int64]string{-1: "+", 0: "old+", 2: "old"}; !maps.Equal(got, want) || len(reader.analyses.items) != maxAnalyses || err != nil {
		t.Errorf("got %v in %d slots, want %v: %v", got, len(reader.analyses.items), want, err)
	}
}
