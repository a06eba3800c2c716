package cli

import (
	"cmp"
	"context"

	"github.com/parlor-games/parlor/internal/storage/store"
)

// storePlace is the database of --db, or else the user's own.
func (a *app) storePlace() store.Place {
	return store.Place{URL: a.DB, Folder: a.Getenv("PARLOR_HOME")}
}

// dataFolder holds the user's files, also where the library is in PostgreSQL.
func (a *app) dataFolder() string { return cmp.Or(a.storePlace().Folder, store.Home()) }

// openStore gives the run's one store, which stays open until the run ends.
func (a *app) openStore() (*store.Store, error) { return a.openStoreWithin(a.ctx) }

func (a *app) openStoreWithin(ctx context.Context) (*store.Store, error) {
	return a.openStoreBy(ctx, store.Open)
}

// readStore is openStore for a command that changes nothing, and so works on a full disk too.
func (a *app) readStore() (*store.Store, error) { return a.openStoreBy(a.ctx, store.OpenToRead) }

func (a *app) openStoreBy(ctx context.Context, open func(context.Context, store.Place) (*store.Store, error)) (db *store.Store, err error) {
	a.storeMutex.Lock()
	defer a.storeMutex.Unlock()
	if a.store == nil {
		a.store, err = open(ctx, a.storePlace())
	}
	return a.store, err
}

// closeStore ignores the error, since every change was durable when it was made.
func (a *app) closeStore() {
	if a.store != nil {
		_ = a.store.Close()
	}
}
