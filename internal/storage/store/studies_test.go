package store_test

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
	"github.com/parlor-games/parlor/internal/study/study"
)

func TestEditsAtOneTimeAreAllStored(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		shelf := study.Shelf{Store: db, Owner: "ana", Now: time.Now}
		id := must(shelf.Create(t.Context(), "Answers", played("tictactoe", "b2"))).ID
		var tabs sync.WaitGroup
		for _, move := range []game.Move{"a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"} {
			tabs.Go(func() {
				must(shelf.Edit(t.Context(), id, study.Edit{Op: study.Annotate, Path: []game.Move{"b2", move}, Note: &record.Note{Comment: "a\x00b"}}))
			})
		}
		tabs.Wait()
		stored := must(shelf.Find(t.Context(), "answers"))
		equal(t, "moves", stored.Moves, 9)
		equal(t, "a comment", stored.Root.At([]game.Move{"b2", "c3"}).Noted().Comment, "a\x00b")
		_, err := shelf.Open(t.Context(), "\xff\x00")
		equal(t, "a bad id", errors.Is(err, study.ErrNotFound), true)
	})
}

func TestStudiesAreBounded(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		ctx, now, rec := t.Context(), time.Now(), played("tictactoe", "b2")
		shelf := study.Shelf{Store: db, MaxBytes: 1000, Now: func() time.Time { now = now.Add(time.Second); return now }}
		isGone := func(id string) bool {
			_, _, err := db.Study(ctx, id)
			return errors.Is(err, study.ErrNotFound)
		}
		var deleted []string
		for range study.MaxTrash + 1 {
			deleted = append(deleted, must(shelf.Delete(ctx, must(shelf.Create(ctx, "Old", rec)).ID)).ID)
		}
		equal(t, "the first two are gone", []bool{isGone(deleted[0]), isGone(deleted[1])}, []bool{true, false})
		kept := must(shelf.Restore(ctx, deleted[1])).ID
		equal(t, "listed", len(must(shelf.List(ctx))), 1)

		_, err := shelf.Edit(ctx, kept, study.Edit{Op: study.Annotate, Note: &record.Note{Comment: strings.Repeat("x", 1000)}})
		equal(t, "too large", words.IsBadInput(err), true)
		now = now.Add(study.TrashTime)
		must(shelf.Create(ctx, "New", rec))
		equal(t, "after a day", []bool{isGone(kept), isGone(deleted[study.MaxTrash])}, []bool{false, true})

		equal(t, "filling", db.Write(ctx, func(tx *store.Tx) error {
			return tx.Exec(`WITH RECURSIVE numbers (n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < ` + strconv.Itoa(study.MaxStudies) + `)
				INSERT INTO studies SELECT CAST(n AS TEXT), '', 'x', 'cube', 0, 0, 0, 1, 0, '' FROM numbers`)
		}), nil)
		_, err = shelf.Create(ctx, "One more", rec)
		equal(t, "too many", errors.Is(err, study.ErrTooMany), true)
		must(shelf.Edit(ctx, kept, study.Edit{Op: study.Add, Path: []game.Move{"a1"}}))
	})
}

func TestVisitorsShareRoomForStudies(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		equal(t, "filling", db.Write(t.Context(), func(tx *store.Tx) error {
			return errors.Join(tx.Exec(`INSERT INTO members VALUES ('ana', 'Ana', 'ana', '', '', 0, 0)`),
				tx.Exec(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < `+strconv.Itoa(study.MaxOfVisitors)+`)
				INSERT INTO studies SELECT CAST(n AS TEXT), CAST(n AS TEXT), 'x', 'cube', 0, 0, 0, 1, 0, '' FROM numbers`))
		}), nil)
		for owner, want := range map[string]error{"": nil, "ana": nil, "guest": study.ErrNoRoom} {
			_, err := study.Shelf{Store: db, Owner: owner, Now: time.Now}.Create(t.Context(), "One more", played("tictactoe", "b2"))
			equal(t, "a study of "+owner, errors.Is(err, want), true)
		}
	})
}

func TestEveryGameOfAReleasedLibraryIsKeptWholeAsAStudy(t *testing.T) {
	for _, fixture := range []string{"version1", "version6", "version6-midway"} {
		ctx, db := t.Context(), storetest.Open(t, storetest.SQLite(t))
		equal(t, "has games", must(db.Restore(ctx, "testdata/"+fixture+".db")) > 0, true)
		shelf := study.Shelf{Store: db, Now: time.Now}
		for _, stored := range must(db.Games(ctx, store.Filter{}, 0, 100)) {
			id := must(shelf.Create(ctx, fixture, stored.Record)).ID
			equal(t, fixture, must(shelf.Open(ctx, id)).Record(), stored.Record)
		}
	}
}
