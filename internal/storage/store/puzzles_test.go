package store_test

import (
	"maps"
	"testing"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestProgressIsKeptApartBySolverAndCollection(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		for _, solved := range [][3]string{
			{store.OwnSolver, "cube", "1"}, {store.OwnSolver, "cube", "7"}, {store.OwnSolver, "cube", "1"},
			{store.OwnSolver, "renju", "2"}, {"visitor", "cube", "3"},
		} {
			if err := db.SaveSolvedPuzzles(t.Context(), solved[0], solved[1], solved[2]); err != nil {
				t.Fatal(err)
			}
		}
		for solver, want := range map[string]map[string]bool{store.OwnSolver: {"1": true, "7": true}, "visitor": {"3": true}, "stranger": {}} {
			if got := must(db.SolvedPuzzles(t.Context(), solver, "cube")); !maps.Equal(got, want) {
				t.Errorf("%q has solved %v, want %v", solver, got, want)
			}
		}
	})
}
