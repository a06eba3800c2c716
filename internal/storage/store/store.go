// Package store keeps games and all that is built on them in a database:
// a SQLite file by default, or PostgreSQL. One set of queries serves both.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Place says where a database is. The zero Place is the user's own.
type Place struct {
	// URL names a PostgreSQL database. It may hold a password, so it is never shown.
	URL string
	// Folder holds the SQLite file, if there is no URL. It is [Home] if empty.
	Folder string
}

// Home is the folder of the user's data.
func Home() string {
	return cmp.Or(os.Getenv("PARLOR_HOME"), filepath.Join(xdg.DataHome, "parlor"))
}

// IsUnused reports whether it is plain, without opening it, that nothing has been stored here.
func (p Place) IsUnused() bool {
	if p.URL != "" {
		return false
	}
	_, err := os.Stat(filepath.Join(p.folder(), FileName))
	return errors.Is(err, fs.ErrNotExist)
}

func (p Place) folder() string { return cmp.Or(p.Folder, Home()) }

// Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct {
	// db is for reading; every change goes through [Store.Write].
	db      *sql.DB
	backend backend
	steps   stepQueue
	// notUpgraded is why [OpenToRead] took the library as it is.
	notUpgraded error
	// savedAnalyses counts those that this process has saved.
	savedAnalyses atomic.Int64
}

// backend is what differs between SQLite and PostgreSQL.
type backend interface {
	dialect() dialect
	// String names the database to a person.
	String() string
	// prepare readies the database for migration, and keeps other processes
	// from migrating it until release is called.
	prepare(ctx context.Context) (release func(), err error)
	write(ctx context.Context, size changeSize, change func(*Tx) error) error
	// saveSteps stores these in one transaction, and marks those that came too late.
	saveSteps(ctx context.Context, steps []*step) error
	close() error
}

// changeSize tells the changes that may share a transaction from those that should not.
type changeSize int

const (
	smallChange changeSize = iota
	largeChange
)

// Open opens a database, and creates or upgrades it if need be. One that a
// newer version of Parlor has written is refused and left as it is.
func Open(ctx context.Context, place Place) (*Store, error) {
	store, err := place.connect(ctx)
	if err != nil {
		return nil, err
	}
	return store.unless(store.migrate(ctx, migrations()))
}

// OpenToRead is [Open], but takes a library as it is if a full or read-only
// disk, or damage, keeps it from being upgraded.
func OpenToRead(ctx context.Context, place Place) (*Store, error) {
	store, err := Open(ctx, place)
	if !cannotWrite(err) && !errors.Is(err, ErrDamaged) {
		return store, err
	}
	store, asItIs := OpenAsItIs(ctx, place)
	if asItIs != nil {
		return nil, err
	}
	store.notUpgraded = err
	return store, nil
}

// OpenAsItIs does not upgrade a library. Listing, exporting and backing up work with every schema.
func OpenAsItIs(ctx context.Context, place Place) (*Store, error) {
	store, err := place.connect(ctx)
	if err != nil {
		return nil, err
	}
	applied, err := store.appliedVersions(ctx)
	if cannotWrite(err) && place.URL == "" {
		_ = store.Close()
		if store, err = openSQLite(place.folder(), unshared(place.folder())); err != nil {
			return nil, err
		}
		applied, err = store.appliedVersions(ctx)
	}
	switch {
	case errors.Is(err, ErrDamaged):
		return store, nil
	case err == nil && len(applied) == 0:
		err = store.migrate(ctx, migrations())
	}
	return store.unless(err)
}

func (p Place) connect(ctx context.Context) (*Store, error) {
	if p.URL != "" {
		return openPostgres(ctx, p.URL)
	}
	return openSQLite(p.folder(), patient)
}

// unless gives the store, unless opening it has failed.
func (s *Store) unless(err error) (*Store, error) {
	if err != nil {
		_ = s.Close()
		return nil, words.Failure("store.open", "Place", s.backend.String(), "Reason", explain(err))
	}
	return s, nil
}

// Close ends every connection.
func (s *Store) Close() error { return cmp.Or(s.db.Close(), s.backend.close()) }

// Pool gives the connections to PostgreSQL, for job queues and
// notifications. It is nil on SQLite.
func (s *Store) Pool() *pgxpool.Pool {
	if server, ok := s.backend.(*postgres); ok {
		return server.pool
	}
	return nil
}

// IsShared reports whether several web servers can use the store, and hear of each other's changes.
func (s *Store) IsShared() bool { return s.Pool() != nil }

// Write makes a change whole or not at all, and returns once it is durable.
// The change must use no connection but its [Tx], and may be run more than once.
func (s *Store) Write(ctx context.Context, change func(*Tx) error) error {
	return s.backend.write(ctx, smallChange, change)
}

// exec writes a change of one statement.
func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	return s.Write(ctx, func(tx *Tx) error {
		_, err := tx.exec(statement, args...)
		return err
	})
}

// read runs queries outside any transaction.
func (s *Store) read(ctx context.Context) session { return session{ctx, s.db, s.backend.dialect()} }
