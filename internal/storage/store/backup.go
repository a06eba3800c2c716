package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
)

// backedUp lists the tables of a backup, each after those that it refers to.
// A test checks that each table is in this list or the next.
var backedUp = []string{
	"games", "players", "seats", "imported_results", "event_names", "game_events", "openings", "paths", "unexplored", "imports", "solved_puzzles",
	"rooms", "room_visitors", "room_games", "game_visitors", "servers", "tournaments", "tournament_games",
	"events", "event_players", "event_boards", "event_results",
	"members", "member_tokens", "member_games", "sign_up_code", "ratings", "rating_changes", "offers",
	"studies",
	"reviews", "drill_cards",
	"analyses",
}

// notBackedUp lists the tables that hold what only running processes need.
var notBackedUp = []string{"presence", "tournament_workers", "tournament_logs", "attempts", "attendance"}

// numbered lists the tables whose ids are never given twice. A backup of schema 6 has series too.
var numbered = []string{"games", "series", "tournaments", "events"}

// Backup writes all that the store holds at one moment to a new file, while
// others go on using it. The file is a SQLite library, whichever the store is,
// of the same schema, so the Parlor that wrote the store can read it.
func (s *Store) Backup(ctx context.Context, path string) (games int, err error) {
	if _, err := os.Lstat(path); err == nil {
		return 0, words.Refusal("backup.exists", "Path", path)
	}
	// The file gets its name only once it is whole.
	folder, err := os.MkdirTemp(filepath.Dir(path), ".parlor-backup-")
	if failure, is := errors.AsType[*fs.PathError](err); is {
		return 0, &fs.PathError{Op: "open", Path: filepath.Dir(path), Err: failure.Err}
	}
	defer os.RemoveAll(folder)
	made := filepath.Join(folder, FileName)
	if games, err = s.copyTo(ctx, folder); err != nil {
		return 0, words.Failure("backup.failed", "Path", path, "Reason", explain(err))
	}
	return games, os.Rename(made, path)
}

func (s *Store) copyTo(ctx context.Context, folder string) (games int, err error) {
	applied, err := s.appliedVersions(ctx)
	if err != nil {
		return 0, err
	}
	target, err := openSQLite(folder, patient)
	if err != nil {
		return 0, err
	}
	defer func() { err = cmp.Or(err, target.Close()) }()
	if err := target.migrate(ctx, slices.DeleteFunc(migrations(), func(step migration) bool { return !slices.Contains(applied, step.version) })); err != nil {
		return 0, err
	}
	tables, err := collect(target.read(ctx), scanValue[string], `SELECT name FROM sqlite_master
		WHERE type = 'table' AND name NOT IN ('sqlite_sequence', $1)`, versionTable)
	if err != nil {
		return 0, err
	}
	tables = slices.DeleteFunc(tables, func(table string) bool { return slices.Contains(notBackedUp, table) })
	if games, err = target.copyFrom(ctx, s, tables, func(tx *Tx) error {
		_, err := tx.exec(`PRAGMA defer_foreign_keys = ON`)
		return err
	}); err != nil {
		return 0, err
	}
	// Closing moves the write-ahead log into the file, but would not tell of a full disk.
	_, err = target.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return games, err
}

// Restore fills an empty store from a backup, wholly or not at all. The file is left as it is.
func (s *Store) Restore(ctx context.Context, path string) (games int, err error) {
	// Opening upgrades a backup from an older Parlor, so a copy is opened.
	folder, err := os.MkdirTemp("", "parlor-restore-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder)
	if err := copyFile(path, filepath.Join(folder, FileName)); err != nil {
		return 0, err
	}
	source, err := openSQLite(folder, patient)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	if !source.isSoundLibrary(ctx) {
		return 0, cmp.Or(ctx.Err(), words.Refusal("backup.unsound", "Path", path))
	}
	if err := source.migrate(ctx, migrations()); err != nil {
		return 0, words.Failure("store.open", "Place", path, "Reason", explain(err))
	}
	return s.copyFrom(ctx, source, backedUp, func(tx *Tx) error { return tx.requireEmpty(s.backend.String()) })
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	if about, err := source.Stat(); err != nil || !about.Mode().IsRegular() {
		return words.Refusal("backup.unsound", "Path", from)
	}
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return cmp.Or(err, target.Close())
}

func (s *Store) isSoundLibrary(ctx context.Context) bool {
	versions, _ := s.appliedVersions(ctx)
	verdict, _ := scanValue[string](s.read(ctx).queryRow(`PRAGMA quick_check`))
	return len(versions) > 0 && verdict == "ok"
}

// copyFrom fills tables from one moment of another store, in a transaction that begins with prepare.
func (s *Store) copyFrom(ctx context.Context, source *Store, tables []string, prepare func(*Tx) error) (games int, err error) {
	moment, err := source.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return 0, err
	}
	defer func() { _ = moment.Rollback() }()
	from := session{ctx, moment, source.backend.dialect()}
	if err := s.backend.write(ctx, largeChange, func(tx *Tx) error {
		err := prepare(tx)
		for _, table := range tables {
			if err == nil {
				err = tx.copyTable(from, table)
			}
		}
		return err
	}); err != nil {
		return 0, err
	}
	return s.CountGames(ctx, Filter{})
}

func (tx *Tx) requireEmpty(place string) error {
	// A server that once ran on the store, or a look at the analysis board, has left nothing of worth.
	for _, table := range []string{"servers", "analyses"} {
		if _, err := tx.exec(`DELETE FROM ` + table); err != nil {
			return err
		}
	}
	for _, table := range backedUp {
		if used, err := scanValue[bool](tx.queryRow(`SELECT EXISTS (SELECT 1 FROM ` + table + `)`)); err != nil || used {
			return cmp.Or(err, words.Refusal("backup.not-empty", "Place", place))
		}
	}
	return nil
}

func (tx *Tx) copyTable(from session, table string) error {
	// The names are the target's own, since those in a file could be anything.
	columns, err := tx.columnsOf(table)
	if err != nil {
		return err
	}
	names := strings.Join(columns, ", ")
	insert := `INSERT INTO ` + table + ` (` + names + `) VALUES ROWS`
	row, into := make([]any, len(columns)), make([]any, len(columns))
	for index := range into {
		into[index] = &row[index]
	}
	var values []any
	if err := from.each(func(next scanner) error {
		err := next.Scan(into...)
		if values = append(values, row...); err == nil && len(values) == rowsPerStatement*len(columns) {
			err, values = tx.insertRows(insert, len(columns), values), values[:0]
		}
		return err
	}, `SELECT `+names+` FROM `+table); err != nil {
		return err
	}
	if err := tx.insertRows(insert, len(columns), values); err != nil || !slices.Contains(numbered, table) {
		return err
	}
	return tx.copyLastID(from, table)
}

func (s session) columnsOf(table string) ([]string, error) {
	rows, err := s.runner.QueryContext(s.ctx, `SELECT * FROM `+table+` LIMIT 0`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	return columns, cmp.Or(err, rows.Err())
}

// lastID is the highest id that a table has given.
func (s session) lastID(table string) (int64, error) {
	query := `SELECT COALESCE(max(seq), 0) FROM sqlite_sequence WHERE name = $1`
	if s.dialect == postgresDialect {
		query = `SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence($1, 'id')::regclass), 0)`
	}
	return scanValue[int64](s.queryRow(query, table))
}

// copyLastID keeps the ids of deleted rows from being given again.
func (tx *Tx) copyLastID(from session, table string) error {
	last, err := from.lastID(table)
	switch {
	case err != nil || last == 0:
	case tx.dialect == postgresDialect:
		_, err = tx.exec(`SELECT setval(pg_get_serial_sequence($1, 'id'), $2)`, table, last)
	default:
		if _, err = tx.exec(`DELETE FROM sqlite_sequence WHERE name = $1`, table); err == nil {
			_, err = tx.exec(`INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)`, table, last)
		}
	}
	return err
}
