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
	"log/slog"
	"math/rand/v2"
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

// Run is one training, by rounds of some kind. Its results do not depend on
// Threads, or on whether it was stopped and resumed.
type Run[Round any] struct {
	// Work is the folder for checkpoints.
	Work       string
	Rounds     []Round
	BatchGames int
	Threads    int
	Log        *slog.Logger
}

// Train improves a model by each round that has no checkpoint yet, and returns the last one.
func Train[Round, Model any](ctx context.Context, run Run[Round], model *Model, improve func(ctx context.Context, round int, model *Model) error) (_ *Model, err error) {
	for round := range run.Rounds {
		model, err = Keep(run.Work, fmt.Sprintf("round-%d-model", round+1), func() (*Model, error) { return model, improve(ctx, round, model) })
		if err != nil {
			return nil, fmt.Errorf("round %d: %w", round+1, err)
		}
	}
	return model, nil
}

// Play plays those batches of a round that have no checkpoint, each from a seed of its own, and returns them all.
func Play[Round, Game any](ctx context.Context, run Run[Round], round, batches int, play func(context.Context, int, *rand.Rand) ([]Game, error)) ([][]Game, error) {
	results := make([][]Game, batches)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(run.Threads, 1))
	for batch := range results {
		group.Go(func() (err error) {
			results[batch], err = Keep(run.Work, fmt.Sprintf("round-%d-games-%d", round+1, batch+1), func() ([]Game, error) {
				if ctx.Err() != nil {
					return nil, ctx.Err()
				}
				run.Log.Info("playing", "round", round+1, "batch", batch+1, "of", batches)
				return play(ctx, batch, rand.New(rand.NewPCG(uint64(round), uint64(batch+1))))
			})
			return err
		})
	}
	return results, group.Wait()
}
