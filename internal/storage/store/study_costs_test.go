package store_test

import (
	"context"
	"errors"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
	"github.com/parlor-games/parlor/internal/study/study"
)

// countedStudies counts the trees that are read.
type countedStudies struct {
	*store.Store
	reads int
}

func (s *countedStudies) Study(ctx context.Context, id string) (study.Info, []byte, error) {
	s.reads++
	return s.Store.Study(ctx, id)
}

func TestAnImportReadsEachStudyOnce(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		var records []record.Record
		for _, move := range []string{"a1", "b1", "c1", "a2", "b2", "a1"} {
			rec := played("tictactoe", move)
			rec.Study = "Starts"
			records = append(records, rec)
		}
		counted := &countedStudies{Store: db}
		for _, want := range [][3]int{{5, 1, 0}, {0, 6, 5}} {
			added, known, err := study.Shelf{Store: counted, Now: time.Now}.Import(t.Context(), "", records)
			equal(t, "importing", err, nil)
			equal(t, "added, known and read", [3]int{len(added), known, counted.reads}, want)
		}
	})
}

// leaving is a context that ends after it has been asked so often, and notes the memory that is then in use.
type leaving struct {
	context.Context
	asks int
	heap int64
}

func (l *leaving) Err() error {
	if l.asks--; l.asks > 0 {
		return nil
	} else if l.asks == 0 {
		l.heap = liveHeap()
	}
	return context.Canceled
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc) //nolint:gosec // no heap is that large
}

func TestManyEditsOfALongNoteKeepNoCopiesOfIt(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		const length, count = 50_000, 1000
		edits := []study.Edit{{Op: study.Annotate, Note: &record.Note{Comment: strings.Repeat("x", length)}}}
		for number := range count {
			edits = append(edits, study.Edit{Op: study.Annotate, Note: &record.Note{Comment: "(" + strconv.Itoa(number) + ")"}})
		}
		shelf := study.Shelf{Store: db, Now: time.Now}
		id := must(shelf.Create(t.Context(), "Long", played("tictactoe", "b2"))).ID
		// A context that has no Done channel is asked by no goroutine of the database.
		ctx, before := &leaving{Context: context.Background(), asks: count}, liveHeap()
		_, err := shelf.Edit(ctx, id, edits...)
		equal(t, "stopped", errors.Is(err, context.Canceled), true)
		equal(t, "the revision", must(shelf.Open(t.Context(), id)).Revision, int64(1))
		if grown := ctx.heap - before; grown > length*count/2 {
			t.Errorf("the edits held %d bytes", grown)
		}
	})
}
