package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/parlor-games/parlor/internal/core/words"
)

// FileName is the name of the SQLite file in its folder.
const FileName = "parlor.db"

const (
	// timeout is how long to wait for another process to let go of the database.
	timeout = 30 * time.Second
	// readers bounds the memory that simultaneous queries take.
	readers = 8

	durable = "_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_txlock=immediate" +
		"&_pragma=temp_store(MEMORY)&_pragma=cell_size_check(1)"
	patient  = durable + "&_pragma=busy_timeout(30000)"
	forWrite = durable + "&_pragma=busy_timeout(2)&_pragma=cache_size(-65536)&_pragma=journal_size_limit(67108864)"
)

type sqliteFile struct {
	path string
	db   *sql.DB
	*writer
}

// unshared gives settings that read a library without making a file, even where the
// write-ahead log holds its last changes. They take no lock, so they are only for
// a library that cannot be opened otherwise, and that nobody is therefore using.
func unshared(folder string) string {
	const readOnly = "mode=ro&_pragma=temp_store(MEMORY)&"
	if log, err := os.Stat(filepath.Join(folder, FileName+"-wal")); err != nil || log.Size() == 0 {
		return readOnly + "immutable=1"
	}
	system := "unix"
	if runtime.GOOS == "windows" {
		system = "win32"
	}
	return readOnly + "_pragma=locking_mode(EXCLUSIVE)&vfs=" + system + "-none"
}

func openSQLite(folder, settings string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		// The reason is text alone, because a folder that cannot be made is no fault of the input.
		return nil, words.Failure("store.open", "Place", path, "Reason", err.Error())
	}
	db, err := connect(path, settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(readers)
	db.SetMaxIdleConns(readers)
	return &Store{db: db, backend: &sqliteFile{path, db, &writer{path: path}}}, nil
}

// connect makes the file if there is none, for its owner alone. SQLite gives the files beside it the same permissions.
func connect(path, settings string) (*sql.DB, error) {
	// A file that exists must not be opened: closing it would drop this process's locks. SQLite reports any other failure.
	if made, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = made.Close()
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	connector, err := sqlite.NewConnector(address.String())
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(connector), nil
}

func (f *sqliteFile) dialect() dialect { return sqliteDialect }

func (f *sqliteFile) String() string { return f.path }

// prepare locks an empty database beside the real one: that works on every
// platform, and a killed process lets go of it.
func (f *sqliteFile) prepare(ctx context.Context) (release func(), err error) {
	lock, err := connect(f.path+"-lock", patient+"&_pragma=journal_mode(OFF)")
	if err != nil {
		return nil, err
	}
	holder, err := lock.BeginTx(ctx, nil)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	release = func() { _, _ = holder.Rollback(), lock.Close() }
	if err := whenFree(ctx, func() error {
		_, err := f.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		return err
	}); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// whenFree repeats an attempt while another process holds the database. SQLite's own
// waiting backs off so far that a move would miss the gaps between the batches of an import.
func whenFree(ctx context.Context, attempt func() error) error {
	for deadline := time.Now().Add(timeout); ; time.Sleep(time.Millisecond) {
		err := attempt()
		if failure, ok := errors.AsType[*sqlite.Error](err); !ok || failure.Code()&0xff != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
}
