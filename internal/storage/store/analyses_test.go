package store_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// remember adds text to what is remembered of a position.
func remember(t *testing.T, db *store.Store, owner string, key int64, text string) {
	t.Helper()
	equal(t, "remembering", db.UpdateAnalysis(t.Context(), owner, key, func(old string) string { return old + text }), nil)
}

// remembered lists an owner's positions, of those below 500.
func remembered(t *testing.T, db *store.Store, owner string) []int64 {
	keys := make([]int64, 500)
	for index := range keys {
		keys[index] = int64(index)
	}
	return slices.Sorted(maps.Keys(must(db.Analyses(t.Context(), owner, keys))))
}

func TestAnalysesFollowTheirOwner(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		remember(t, db, "visitor", 450, "a")
		remember(t, db, "visitor", 450, "b")
		remember(t, db, store.OwnSolver, 450, "c")
		equal(t, "content", must(db.Analyses(t.Context(), "visitor", []int64{450, -1}))[450], "ab")
		equal(t, "a stranger's", len(remembered(t, db, "stranger")), 0)

		member, _ := storetest.Member(t, db, "Ana")
		equal(t, "joining", db.Write(t.Context(), func(tx *store.Tx) error { return tx.MoveVisitor("visitor", member.ID) }), nil)
		equal(t, "the member's", remembered(t, db, member.ID), []int64{450})
		equal(t, "leaving", db.Write(t.Context(), func(tx *store.Tx) error { return tx.DeleteMember(member.ID) }), nil)
		equal(t, "what is left", []int{len(remembered(t, db, member.ID)), len(remembered(t, db, store.OwnSolver))}, []int{0, 1})
	})
}

func TestTheOldestAnalysesMakeWay(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		for index, owner := range []string{"", "", "", "bo", "bo", "ana", "ana", "ana", "ana"} {
			remember(t, db, owner, int64(index), "a")
		}
		equal(t, "trimming", db.Write(t.Context(), func(tx *store.Tx) error { return tx.TrimAnalyses("ana", 2, 3, 4) }), nil)
		equal(t, "kept", [][]int64{remembered(t, db, ""), remembered(t, db, "bo"), remembered(t, db, "ana")}, [][]int64{{1, 2}, {4}, {6, 7, 8}})
	})
}
