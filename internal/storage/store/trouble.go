package store

import (
	"errors"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/parlor-games/parlor/internal/core/words"
)

// ErrDamaged is the cause of every failure to read what was once stored.
var ErrDamaged = words.Failure("store.disk.damaged")

var (
	errFull     = words.Failure("store.disk.full")
	errReadOnly = words.Failure("store.disk.read-only")
	errDisk     = words.Failure("store.disk.failed")
)

// explain puts the cause in the place of a database's error number.
func explain(err error) error {
	if failure, is := errors.AsType[*pgconn.PgError](err); is && failure.Code == "XX001" {
		return ErrDamaged
	}
	failure, is := errors.AsType[*sqlite.Error](err)
	if !is {
		return err
	}
	switch code := failure.Code(); {
	case code&0xff == sqlite3.SQLITE_CORRUPT:
		return ErrDamaged
	case code == sqlite3.SQLITE_NOTADB:
		return words.Failure("store.disk.other-file")
	case code == sqlite3.SQLITE_FULL, code == sqlite3.SQLITE_IOERR_SHMSIZE:
		return errFull
	case code&0xff == sqlite3.SQLITE_READONLY, code&0xff == sqlite3.SQLITE_CANTOPEN:
		return errReadOnly
	case code&0xff == sqlite3.SQLITE_IOERR:
		return errDisk
	}
	return err
}

// cannotWrite reports whether an error is one that reading alone might escape.
func cannotWrite(err error) bool {
	if failure, is := errors.AsType[*pgconn.PgError](err); is {
		const diskFull, readOnly = "53100", "25006"
		return failure.Code == diskFull || failure.Code == readOnly
	}
	return errors.Is(err, errFull) || errors.Is(err, errReadOnly) || errors.Is(err, errDisk)
}
