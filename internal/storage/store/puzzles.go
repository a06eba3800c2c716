package store

import (
	"context"
	"time"
)

// SolvedPuzzles is the set of the ids that a solver has solved in a collection.
func (s *Store) SolvedPuzzles(ctx context.Context, solver, collection string) (map[string]bool, error) {
	ids, err := collect(s.read(ctx), scanValue[string], `SELECT puzzle FROM solved_puzzles WHERE solver = $1 AND collection = $2`, solver, collection)
	solved := make(map[string]bool, len(ids))
	for _, id := range ids {
		solved[id] = true
	}
	return solved, err
}

// SaveSolvedPuzzles notes that a solver has solved puzzles. Solving one again changes nothing.
func (s *Store) SaveSolvedPuzzles(ctx context.Context, solver, collection string, ids ...string) error {
	return s.Write(ctx, func(tx *Tx) error {
		for _, id := range ids {
			if _, err := tx.exec(`INSERT INTO solved_puzzles (solver, collection, puzzle, solved_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
				solver, collection, id, time.Now().UnixMicro()); err != nil {
				return err
			}
		}
		return nil
	})
}
