package store

import (
	"cmp"
	"context"
	"iter"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// ImportFile adds the games of one file, as a visitor's own unless that is empty.
// The files that are given one name are undone together by [Store.UndoImport].
func (s *Store) ImportFile(ctx context.Context, visitor, name string, records iter.Seq[record.Record]) (added, known int, err error) {
	// Short transactions keep a visitor from holding up the moves of running games.
	const visitorBatch = 10
	into, taken := s.NewImport(), 0
	into.visitor, into.name = visitor, name
	if err := s.expireImports(ctx); err != nil {
		return 0, 0, err
	}
	for rec := range records {
		if err = cmp.Or(ctx.Err(), into.Add(ctx, rec)); err != nil {
			return 0, 0, err
		}
		if taken++; visitor != "" && taken%visitorBatch == 0 {
			if err = into.Flush(ctx); err != nil {
				return 0, 0, err
			}
		}
	}
	err = into.Flush(ctx)
	return into.Added, into.Known, err
}
