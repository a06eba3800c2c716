package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Lease is a web server's hold on a library. SQLite has room for one, since its
// servers could not hear of each other's moves. On PostgreSQL it holds nothing.
type Lease struct {
	// path begins the names of the lock and of the file with the holder's address.
	path   string
	lock   *sql.DB
	holder *sql.Tx
}

// Lease fails with the other server's address if the library has one already.
func (p Place) Lease(ctx context.Context) (*Lease, error) {
	if p.URL != "" {
		return &Lease{}, nil
	}
	path, err := filepath.Abs(filepath.Join(p.folder(), FileName))
	lease := &Lease{path: path + "-server"}
	if err == nil {
		err = os.MkdirAll(p.folder(), 0o700)
	}
	if err != nil {
		// The reason is text alone, because a folder that cannot be made is no fault of the input.
		return nil, words.Failure("store.open", "Place", path, "Reason", err.Error())
	}
	// A killed process lets go of a database's lock. The wait is for a server that is just starting or stopping.
	lease.lock, err = connect(lease.path+"-lock", "_txlock=immediate&_pragma=busy_timeout(1000)&_pragma=journal_mode(OFF)")
	if err == nil {
		// The hold must outlast the context, for as long as the server drains.
		if lease.holder, err = lease.lock.BeginTx(context.WithoutCancel(ctx), nil); err == nil {
			return lease, nil
		}
		_ = lease.lock.Close()
	}
	if failure, is := errors.AsType[*sqlite.Error](err); is && failure.Code()&0xff == sqlite3.SQLITE_BUSY {
		address, _ := os.ReadFile(lease.path)
		return nil, words.Failure("store.served", "Place", path, "Address", cmp.Or(string(address), "?"))
	}
	return nil, words.Failure("store.open", "Place", path, "Reason", explain(err))
}

// ServedAt gives the other server's address, if that is why [Place.Lease] failed.
func ServedAt(err error) (address string, isServed bool) {
	if failure, is := errors.AsType[*words.Error](err); is && failure.ID == "store.served" {
		address, _ = failure.Args[slices.Index(failure.Args, "Address")+1].(string)
	}
	return address, address != "" && address != "?"
}

// SetAddress tells a later server where this one is.
func (c *Lease) SetAddress(address string) {
	if c.holder != nil {
		// Without the file, the later server is refused all the same.
		_ = os.WriteFile(c.path, []byte(address), 0o600)
	}
}

// Release lets another server have the library.
func (c *Lease) Release() {
	if c.holder != nil {
		_, _, _ = os.Remove(c.path), c.holder.Rollback(), c.lock.Close()
	}
}
