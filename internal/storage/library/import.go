package library

import (
	"context"
	"iter"

	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Import adds one file's games to an import, whose last ones its Flush stores. Every entry is shown
// to notice first, and a bad one or an exported study goes no further. The error is the store's.
func Import(ctx context.Context, into *store.Import, file iter.Seq[formats.Entry], notice func(formats.Entry)) error {
	into.NextFile()
	for entry := range file {
		if err := ctx.Err(); err != nil {
			return err
		}
		notice(entry)
		if entry.Err != nil || entry.Record.Study != "" {
			continue
		}
		if err := into.Add(ctx, entry.Record); err != nil {
			return err
		}
	}
	return nil
}
