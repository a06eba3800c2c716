package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"
)

// runner is a connection, a pool of them or a transaction.
type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// session runs queries, whose arguments are written $1, $2 and so on in both dialects.
type session struct {
	ctx     context.Context
	runner  runner
	dialect dialect
}

// Tx is a transaction, begun by [Store.Write].
type Tx struct{ session }

// exec runs a statement and tells how many rows it changed.
func (s session) exec(query string, args ...any) (changed int64, err error) {
	result, err := s.runner.ExecContext(s.ctx, query, args...)
	if err != nil {
		return 0, explain(err)
	}
	return result.RowsAffected()
}

func (s session) queryRow(query string, args ...any) scanner {
	return onlyRow{s.runner.QueryRowContext(s.ctx, query, args...)}
}

type onlyRow struct{ *sql.Row }

func (r onlyRow) Scan(into ...any) error { return explain(r.Row.Scan(into...)) }

// scanner is the row at hand.
type scanner interface{ Scan(into ...any) error }

// each runs a query and visits each of its rows.
func (s session) each(visit func(scanner) error, query string, args ...any) error {
	rows, err := s.runner.QueryContext(s.ctx, query, args...)
	if err != nil {
		return explain(err)
	}
	defer rows.Close()
	for err == nil && rows.Next() {
		err = visit(rows)
	}
	return cmp.Or(err, explain(rows.Err()))
}

// collect runs a query and reads each of its rows with scan.
func collect[T any](s session, scan func(scanner) (T, error), query string, args ...any) (all []T, err error) {
	if err := s.each(func(row scanner) error {
		one, err := scan(row)
		all = append(all, one)
		return err
	}, query, args...); err != nil {
		return nil, err
	}
	return all, nil
}

// scanValue reads a row of one column.
func scanValue[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

// forUpdate ends a SELECT whose rows no other transaction may change until
// this one ends. SQLite has one writer at a time, and needs nothing.
func (tx *Tx) forUpdate() string {
	if tx.dialect == postgresDialect {
		return " FOR UPDATE"
	}
	return ""
}

// lock waits until no other transaction holds the lock of this name.
func (tx *Tx) lock(name string) (err error) {
	if tx.dialect == postgresDialect {
		_, err = tx.exec(`SELECT pg_advisory_xact_lock(hashtext(current_schema()), hashtext($1))`, name)
	}
	return err
}

// rowsPerStatement saves round trips, and stays far below the limits on arguments.
const rowsPerStatement = 64

// insertRows runs an INSERT for many rows of so many columns, whose values
// follow one another. The word ROWS in the statement stands for them.
func (tx *Tx) insertRows(statement string, columns int, values []any) error {
	var query string
	var size int
	for chunk := range slices.Chunk(values, rowsPerStatement*columns) {
		if len(chunk) != size {
			size = len(chunk)
			query = strings.Replace(statement, "ROWS", tx.placeholders(size, columns), 1)
		}
		if _, err := tx.exec(query, chunk...); err != nil {
			return err
		}
	}
	return nil
}

func (s session) placeholders(count, columns int) string {
	marks := slices.Repeat([]string{"?"}, count)
	// SQLite looks a numbered argument up in a list, which is slow when there are many.
	for index := 0; index < count && s.dialect != sqliteDialect; index++ {
		marks[index] = "$" + strconv.Itoa(index+1)
	}
	var rows []string
	for row := range slices.Chunk(marks, columns) {
		rows = append(rows, "("+strings.Join(row, ",")+")")
	}
	return strings.Join(rows, ",")
}
