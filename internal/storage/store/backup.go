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
// The others hold what only running processes know. A test checks the list.
var backedUp = []string{
	"games", "players", "seats", "openings", "paths", "unexplored", "series", "series_games", "solved_puzzles",
	"rooms", "room_visitors", "game_visitors", "servers", "tournaments", "tournament_games",
}

// numbered lists the tables whose ids are never given twice.
var numbered = []string{"games", "series", "tournaments"}

// Backup writes all that the store holds at one moment to a new file, while
// others go on using it. The file is a SQLite library, whichever the store is.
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
	target, err := Open(ctx, Place{Folder: folder})
	if err != nil {
		return 0, err
	}
	games, err = target.copyFrom(ctx, s)
	made := filepath.Join(folder, FileName)
	// Closing moves the write-ahead log into the file, but would not tell of a full disk.
	if err == nil {
		_, err = target.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	if err := cmp.Or(err, target.Close(), os.Chmod(made, 0o600)); err != nil {
		return 0, err
	}
	return games, os.Rename(made, path)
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
	source, err := openSQLite(folder)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	if !source.isSoundLibrary(ctx) {
		return 0, cmp.Or(ctx.Err(), words.Refusal("backup.unsound", "Path", path))
	}
	if err := source.migrate(ctx); err != nil {
		return 0, words.Failure("store.open", "Place", path, "Reason", err)
	}
	return s.copyFrom(ctx, source)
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

// copyFrom fills an empty store from one moment of another.
func (s *Store) copyFrom(ctx context.Context, source *Store) (games int, err error) {
	moment, err := source.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return 0, err
	}
	defer func() { _ = moment.Rollback() }()
	from := session{ctx, moment, source.backend.dialect()}
	if err := s.backend.write(ctx, largeChange, func(tx *Tx) error {
		err := tx.requireEmpty(s.backend.String())
		for _, table := range backedUp {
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
	// A server that once ran on the store has left nothing of worth.
	if _, err := tx.exec(`DELETE FROM servers`); err != nil {
		return err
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
	rows, err := from.runner.QueryContext(from.ctx, `SELECT `+names+` FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	insert := `INSERT INTO ` + table + ` (` + names + `) VALUES ROWS`
	row, into := make([]any, len(columns)), make([]any, len(columns))
	for index := range into {
		into[index] = &row[index]
	}
	var values []any
	for err == nil && rows.Next() {
		err = rows.Scan(into...)
		if values = append(values, row...); err == nil && len(values) == rowsPerStatement*len(columns) {
			err, values = tx.insertRows(insert, len(columns), values), values[:0]
		}
	}
	if err := cmp.Or(err, rows.Err()); err != nil {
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

// copyLastID keeps the ids of deleted rows from being given again.
func (tx *Tx) copyLastID(from session, table string) error {
	query := `SELECT COALESCE(max(seq), 0) FROM sqlite_sequence WHERE name = $1`
	if from.dialect == postgresDialect {
		query = `SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence($1, 'id')::regclass), 0)`
	}
	last, err := scanValue[int64](from.queryRow(query, table))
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
