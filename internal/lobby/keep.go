package lobby

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/store"
	"github.com/parlor-games/parlor/internal/words"
)

// storePatience is how long a change waits for a store that does not answer.
const storePatience = 10 * time.Second

// keep stores a change of the game and the room's progress as one. Only a
// casual game goes on when that fails.
func (r *room) keep(account record.Record) error {
	r.mutex.Lock()
	present, stored := r.plan, r.stored
	r.mutex.Unlock()
	if stored.ID == 0 && len(account.Moves) == 0 && !account.Over && !present.guarded() {
		// A stopped clock alone does not make a game for the library.
		return nil
	}
	saved, err := r.saveGame(present, stored, account)
	if isStale(err) {
		// The referee is in mid-change, so the room is dropped from outside.
		r.lobby.retain(r)
		r.lobby.runs.Go(func() { _ = r.enter(context.Background(), func() error { return err }) })
		return err
	}
	if err != nil {
		r.lobby.Log.Error("a game could not be stored", "game", stored.ID, "error", err)
		if present.guarded() {
			return words.Refusal("lobby.busy.store")
		}
		saved = stored
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.stored, r.unsaved = saved, err != nil
	return nil
}

// catchUp tries again to store a casual game that is not running.
func (r *room) catchUp() {
	r.mutex.Lock()
	unsaved := r.unsaved
	r.mutex.Unlock()
	if unsaved {
		_ = r.keep(r.referee.State().Record)
	}
}

func (r *room) saveGame(p *plan, stored store.Game, account record.Record) (saved store.Game, err error) {
	progress, err := r.progress(p, account)
	if err != nil {
		return saved, err
	}
	stored.Origin, stored.Record = p.origin(), account
	ctx, cancel := context.WithTimeout(context.Background(), storePatience)
	defer cancel()
	err = r.lobby.Store.Write(ctx, func(tx *store.Tx) (err error) {
		if saved, err = tx.SaveGame(stored); err == nil && stored.ID == 0 {
			err = tx.ShareGame(saved.ID, p.visitors()...)
		}
		if err != nil {
			return err
		}
		return tx.SaveProgress(r.id, saved.ID, progress)
	})
	return saved, err
}

func (r *room) progress(p *plan, account record.Record) (store.Progress, error) {
	progress := store.Progress{Finished: p.finished(account), Ply: len(account.Moves), SavedAt: r.lobby.Time.Now()}
	if !p.guarded() || p.waiting() || account.Over {
		return progress, nil
	}
	positions, err := account.Replay()
	if err == nil {
		progress.Guarded = positions[len(positions)-1]
	}
	return progress, err
}
