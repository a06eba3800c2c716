// Package checkpoint keeps the results of a long run in a folder, so that a
// run which was stopped does no step twice.
package checkpoint

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// Keep reads a result from the work folder, or else makes it and keeps it there.
func Keep[Result any](work, name string, produce func() (Result, error)) (result Result, err error) {
	path := filepath.Join(work, name+".gob")
	kept, err := os.ReadFile(path)
	if err == nil {
		if err = gob.NewDecoder(bytes.NewReader(kept)).Decode(&result); err != nil {
			err = fmt.Errorf("%s is damaged; delete it and it will be made again: %w", path, err)
		}
		return result, err
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return result, err
	}
	if result, err = produce(); err != nil {
		return result, err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(result); err != nil {
		return result, err
	}
	return result, WriteWhole(path, encoded.Bytes())
}

// WriteWhole never leaves half a file behind.
func WriteWhole(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

// KeepEach is [Keep] for a number of batches, on so many threads. Their names end in their numbers.
func KeepEach[Result any](ctx context.Context, work, name string, batches, threads int, produce func(ctx context.Context, batch int) (Result, error)) ([]Result, error) {
	results := make([]Result, batches)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(threads, 1))
	for batch := range results {
		group.Go(func() (err error) {
			results[batch], err = Keep(work, fmt.Sprintf("%s-%d", name, batch+1), func() (result Result, err error) {
				if ctx.Err() != nil {
					return result, ctx.Err()
				}
				return produce(ctx, batch)
			})
			return err
		})
	}
	return results, group.Wait()
}
