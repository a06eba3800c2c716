// Package library is what the interfaces do with stored games: save a casual
// game as it is played, take one up again, and bring in files.
package library

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Opener gives the store, which it opens on the first call that succeeds.
type Opener func(context.Context) (*store.Store, error)

const (
	// saveTimeout is how long a move waits for a store that does not answer.
	saveTimeout = 10 * time.Second
	// restFactor keeps a store that fails slowly from taking more than a tenth of the time.
	restFactor = 10
)

// Keeper saves one casual game as it is played. A store that fails never
// stops the game: the keeper says so once, and catches up when it can.
type Keeper struct {
	open Opener
	time clock.Source
	tell func(words.Message)

	mutex  sync.Mutex
	stored store.Game
	// behind is the record that could not be saved, and retry when to try again.
	behind *record.Record
	retry  time.Time
}

// NewKeeper keeps a game that [Resume] gave, or for the zero Game a new
// one. What the players should know of its saving goes to tell.
func NewKeeper(open Opener, stored store.Game, time clock.Source, tell func(words.Message)) *Keeper {
	stored.Origin = store.FromPlay
	return &Keeper{open: open, time: time, tell: tell, stored: stored}
}

// ID is the game's id in the library, or 0 while it is not there as it stands.
func (k *Keeper) ID() int64 {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.behind != nil {
		return 0
	}
	return k.stored.ID
}

// Keep is for a referee's options. It never fails.
func (k *Keeper) Keep(rec record.Record) error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	switch {
	case k.stored.ID == 0 && isEmpty(rec):
		k.behind = nil
	case k.behind != nil && !rec.Over && k.time.Now().Before(k.retry):
		k.behind = &rec
	default:
		k.attempt(rec)
	}
	return nil
}

// Close makes a last attempt to catch up, and removes a game whose moves have all been taken back.
func (k *Keeper) Close() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.behind != nil && !k.time.Now().Before(k.retry) {
		k.attempt(*k.behind)
	}
	if k.stored.ID != 0 && k.behind == nil && isEmpty(k.stored.Record) {
		// An empty game that stays behind does no harm.
		_ = WithStore(k.open, k.discard)
	}
}

func isEmpty(rec record.Record) bool { return len(rec.Moves) == 0 && !rec.Over }

func (k *Keeper) attempt(rec record.Record) {
	began, wasBehind := k.time.Now(), k.behind != nil
	err := WithStore(k.open, func(ctx context.Context, db *store.Store) error { return k.save(ctx, db, rec) })
	k.behind = nil
	if err != nil {
		k.behind, k.retry = &rec, RetryTime(began, k.time.Now())
	}
	switch {
	case err != nil && !wasBehind:
		k.tell(words.New("library.not-saved", "Reason", err))
	case err == nil && wasBehind:
		k.tell(words.New("library.caught-up", "ID", k.stored.ID))
	}
}

// RetryTime is when to save again after an attempt that failed.
func RetryTime(began, failed time.Time) time.Time { return failed.Add(restFactor * failed.Sub(began)) }

// WithStore saves in a context of its own, so that the last change is saved even as the program is told to stop.
func WithStore(open Opener, use func(context.Context, *store.Store) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), saveTimeout)
	defer cancel()
	db, err := open(ctx)
	if err == nil {
		err = use(ctx, db)
	}
	if err != nil && ctx.Err() != nil {
		return words.Failure("library.no-answer")
	}
	return err
}

// save goes on under a new id if the game was changed or deleted elsewhere, so that neither side loses a move.
func (k *Keeper) save(ctx context.Context, db *store.Store, rec record.Record) error {
	err := db.Keep(ctx, &k.stored)(rec)
	if !errors.Is(err, store.ErrChanged) && !errors.Is(err, store.ErrNoGame) {
		return err
	}
	copied, err := db.SaveGame(ctx, store.Game{Origin: store.FromPlay, Record: rec})
	if err == nil {
		k.tell(words.New("library.parted", "Old", k.stored.ID, "ID", copied.ID))
		k.stored = copied
	}
	return err
}

func (k *Keeper) discard(ctx context.Context, db *store.Store) error {
	mine := k.stored
	k.stored = store.Game{Origin: store.FromPlay}
	return db.Write(ctx, func(tx *store.Tx) error {
		if present, err := tx.Game(mine.ID); err != nil || present.Revision != mine.Revision {
			return err
		}
		return tx.DeleteGame(mine.ID)
	})
}
