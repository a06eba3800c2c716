package store

import (
	"context"
	"database/sql"
	"embed"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pressly/goose/v3"

	"github.com/parlor-games/parlor/internal/core/words"
)

// A migration is a file NNN_name.sql that is never changed once released. It
// is written for PostgreSQL, and [dialect.translate] fits it to SQLite.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

const versionTable = "parlor_versions"

type dialect goose.Dialect

const (
	sqliteDialect   = dialect(goose.DialectSQLite3)
	postgresDialect = dialect(goose.DialectPostgres)
)

// translate fits a migration to the dialect. A comment such as
// /* sqlite: WITHOUT ROWID */ or /* postgres: ... */ is code for that one alone.
func (d dialect) translate(script string) string {
	own := "postgres"
	if d == sqliteDialect {
		own = "sqlite"
		script = strings.NewReplacer("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT", "BYTEA", "BLOB").Replace(script)
	}
	return regexp.MustCompile(`(?s)/\* `+own+`:(.*?)\*/`).ReplaceAllString(script, "$1")
}

type migration struct {
	version int64
	file    string
}

func migrations() []migration {
	files, _ := migrationFiles.ReadDir("migrations") // the folder is embedded
	all := make([]migration, len(files))
	for index, file := range files {
		number, _, _ := strings.Cut(file.Name(), "_")
		version, _ := strconv.ParseInt(number, 10, 64) // goose refuses the version 0 of a misnamed file
		all[index] = migration{version, "migrations/" + file.Name()}
	}
	return all
}

// migrate brings the database up to date. If it is already, that costs two small queries.
func (s *Store) migrate(ctx context.Context) error {
	if current, err := s.isCurrent(ctx); err != nil || current {
		return err
	}
	release, err := s.backend.prepare(ctx)
	if err != nil {
		return err
	}
	defer release()
	// Another process may have been first.
	if current, err := s.isCurrent(ctx); err != nil || current {
		return err
	}
	var steps []*goose.Migration
	for _, step := range migrations() {
		steps = append(steps, goose.NewGoMigration(step.version, &goose.GoFunc{RunTx: step.runner(s.backend.dialect())}, nil))
	}
	provider, err := goose.NewProvider(goose.Dialect(s.backend.dialect()), s.db, nil, goose.WithTableName(versionTable),
		goose.WithGoMigrations(steps...), goose.WithDisableGlobalRegistry(true), goose.WithAllowOutofOrder(true))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

func (m migration) runner(dialect dialect) func(context.Context, *sql.Tx) error {
	return func(ctx context.Context, tx *sql.Tx) error {
		script, err := migrationFiles.ReadFile(m.file)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, dialect.translate(string(script)))
		return err
	}
}

// isCurrent reports whether every migration has been applied. It fails for a newer database.
func (s *Store) isCurrent(ctx context.Context) (bool, error) {
	applied, err := s.appliedVersions(ctx)
	if err != nil || len(applied) == 0 {
		return false, err
	}
	known := migrations()
	if found, newest := slices.Max(applied), known[len(known)-1].version; found > newest {
		return false, words.Failure("store.newer", "Found", found, "Newest", newest)
	}
	return !slices.ContainsFunc(known, func(step migration) bool { return !slices.Contains(applied, step.version) }), nil
}

func (s *Store) appliedVersions(ctx context.Context) ([]int64, error) {
	query := `SELECT count(*) FROM sqlite_master WHERE name = $1`
	if s.backend.dialect() == postgresDialect {
		query = `SELECT count(to_regclass($1))`
	}
	if tables, err := scanValue[int](s.read(ctx).queryRow(query, versionTable)); err != nil || tables == 0 {
		return nil, err
	}
	return collect(s.read(ctx), scanValue[int64], `SELECT version_id FROM `+versionTable)
}
