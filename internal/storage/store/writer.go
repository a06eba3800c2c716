package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"
)

// maxGroup bounds how many changes wait for one commit.
const maxGroup = 256

var errAbandoned = errors.New("the change was abandoned")

// writer is a process's one writing connection to SQLite. Changes that arrive
// together share a transaction, and so one flush to the disk; each after the
// first has a savepoint, so that it can fail alone.
type writer struct {
	path    string
	waiting atomic.Int64

	mutex      sync.Mutex
	connection *connection
	open       *group
	closed     bool
}

// group is the changes of one transaction.
type group struct {
	size int
	// err is set before done is closed.
	err  error
	done chan struct{}
}

func (w *writer) write(ctx context.Context, size changeSize, change func(*Tx) error) error {
	joined, err := w.join(ctx, size, change)
	if err != nil {
		return explain(err)
	}
	<-joined.done
	return explain(joined.err)
}

// join makes a change in the open transaction. The last of those who are waiting commits it.
func (w *writer) join(ctx context.Context, size changeSize, change func(*Tx) error) (*group, error) {
	w.waiting.Add(1)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.waiting.Add(-1)
	defer func() {
		if w.open != nil && (w.waiting.Load() == 0 || w.open.size >= maxGroup) {
			w.finish(w.run(`COMMIT`))
		}
	}()
	// Under a savepoint, the cost of a change grows with the square of its size.
	if size == largeChange && w.open != nil {
		w.finish(w.run(`COMMIT`))
	}
	if err := w.begin(ctx); err != nil {
		return nil, err
	}
	joined := w.open
	if joined.size++; joined.size == 1 {
		return joined, w.applyFirst(change)
	}
	return joined, w.applyNext(change)
}

func (w *writer) begin(ctx context.Context) error {
	switch {
	case w.closed:
		return sql.ErrConnDone
	case ctx.Err() != nil || w.open != nil:
		return ctx.Err()
	}
	return whenFree(ctx, func() (err error) {
		if w.connection == nil {
			if w.connection, err = newConnection(w.path); err != nil {
				return err
			}
		}
		if err = w.run(`BEGIN IMMEDIATE`); err == nil {
			w.open = &group{done: make(chan struct{})}
		}
		return err
	})
}

// tx has no context that can end, since an interrupted statement would roll back the whole group.
func (w *writer) tx() *Tx { return &Tx{session{context.Background(), w.connection, sqliteDialect}} }

func (w *writer) applyFirst(change func(*Tx) error) (err error) {
	err = errAbandoned // stands if the change panics
	defer func() {
		if err != nil {
			w.finish(err)
		}
	}()
	return change(w.tx())
}

func (w *writer) applyNext(change func(*Tx) error) (err error) {
	if err := w.run(`SAVEPOINT change`); err != nil {
		return err
	}
	err = errAbandoned // stands if the change panics
	defer func() {
		if err != nil && w.run(`ROLLBACK TO change`) != nil {
			// A full disk, for one, ends the transaction itself.
			w.finish(err)
		} else if failure := w.run(`RELEASE change`); failure != nil {
			w.finish(failure)
		}
	}()
	return change(w.tx())
}

// finish tells the open group how its transaction ended.
func (w *writer) finish(err error) {
	if err != nil && w.run(`ROLLBACK`) != nil {
		// Closing rolls back what is left, and the next change starts afresh.
		_ = w.disconnect()
	}
	w.open.err = err
	close(w.open.done)
	w.open = nil
}

func (w *writer) run(statement string) error {
	_, err := w.connection.ExecContext(context.Background(), statement)
	return err
}

func (w *writer) disconnect() (err error) {
	if w.connection != nil {
		err, w.connection = w.connection.close(), nil
	}
	return err
}

func (w *writer) close() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.open != nil {
		w.finish(w.run(`COMMIT`))
	}
	w.closed = true
	return w.disconnect()
}
