package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"
)

// analysisBounds are how many positions are remembered for the machine's own user, for one visitor, and for all visitors.
type analysisBounds struct{ own, visitor, visitors int }

var maxAnalyses = analysisBounds{own: 100_000, visitor: 10_000, visitors: 100_000}

// trimEvery is how many analyses are saved between two looks at the bounds, which must count the rows.
const trimEvery = 64

// Analyses gives what is remembered for an owner of those of some positions that have been analysed.
func (s *Store) Analyses(ctx context.Context, owner string, keys []int64) (map[int64]string, error) {
	const keysPerQuery = 200
	found := map[int64]string{}
	for some := range slices.Chunk(keys, keysPerQuery) {
		var c conditions
		query, listed := `SELECT position, content FROM analyses WHERE owner = `+c.arg(owner), make([]string, len(some))
		for index, key := range some {
			listed[index] = c.arg(key)
		}
		if err := s.read(ctx).each(func(row scanner) error {
			var key int64
			var content string
			err := row.Scan(&key, &content)
			found[key] = content
			return err
		}, query+` AND position IN (`+strings.Join(listed, ", ")+`)`, c.args...); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// UpdateAnalysis replaces what is remembered of a position, which is empty at first. The oldest make way beyond the bounds.
func (s *Store) UpdateAnalysis(ctx context.Context, owner string, key int64, update func(old string) string) error {
	trim := s.savedAnalyses.Add(1)%trimEvery == 1
	return s.Write(ctx, func(tx *Tx) error {
		old, err := scanValue[string](tx.queryRow(`SELECT content FROM analyses WHERE owner = $1 AND position = $2`, owner, key))
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if _, err := tx.exec(`INSERT INTO analyses (owner, position, content, saved_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (owner, position) DO UPDATE SET content = excluded.content, saved_at = excluded.saved_at`,
			owner, key, update(old), time.Now().UnixMicro()); err != nil || !trim {
			return err
		}
		return tx.trimAnalyses(owner, maxAnalyses)
	})
}

func (tx *Tx) trimAnalyses(owner string, bounds analysisBounds) error {
	keep := func(count int, whose string, args ...any) error {
		_, err := tx.exec(`DELETE FROM analyses WHERE `+whose+` AND saved_at <=
			(SELECT saved_at FROM analyses WHERE `+whose+` ORDER BY saved_at DESC LIMIT 1 OFFSET $1)`, append([]any{count}, args...)...)
		return err
	}
	err := keep(bounds.own, `owner = ''`)
	if owner == OwnSolver || err != nil {
		return err
	}
	return cmp.Or(keep(bounds.visitor, `owner = $2`, owner), keep(bounds.visitors, `owner <> ''`))
}
