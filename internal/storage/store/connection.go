package store

import (
	"context"
	"database/sql"
	"errors"
)

// connection is a connection to SQLite that compiles each statement once,
// which costs more than running it does.
type connection struct {
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

func newConnection(path string) (*connection, error) {
	db, err := connect(path, forWrite)
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &connection{db, conn, map[string]*sql.Stmt{}}, nil
}

func (c *connection) prepared(ctx context.Context, query string) (statement *sql.Stmt, err error) {
	if statement = c.statements[query]; statement == nil {
		if statement, err = c.conn.PrepareContext(ctx, query); err == nil {
			c.statements[query] = statement
		}
	}
	return statement, err
}

func (c *connection) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := c.prepared(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (c *connection) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := c.prepared(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (c *connection) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	statement, err := c.prepared(ctx, query)
	if err != nil {
		// Only database/sql can make a row that holds the error.
		return c.conn.QueryRowContext(ctx, query, args...)
	}
	return statement.QueryRowContext(ctx, args...)
}

func (c *connection) close() error {
	for _, statement := range c.statements {
		_ = statement.Close()
	}
	return errors.Join(c.conn.Close(), c.db.Close())
}
