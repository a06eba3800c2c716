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

// inGo holds what follows the script of a migration that SQL alone cannot make.
var inGo = map[int64]func(*Tx) error{8: moveToSessions, 18: indexEvents}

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

// migrate applies those of these migrations that are missing. If none is, that costs two small queries.
func (s *Store) migrate(ctx context.Context, wanted []migration) error {
	if current, err := s.hasApplied(ctx, wanted); err != nil || current {
		return err
	}
	release, err := s.backend.prepare(ctx)
	if err != nil {
		return err
	}
	defer release()
	// Another process may have been first.
	if current, err := s.hasApplied(ctx, wanted); err != nil || current {
		return err
	}
	var steps []*goose.Migration
	for _, step := range wanted {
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
		if _, err = tx.ExecContext(ctx, dialect.translate(string(script))); err != nil || inGo[m.version] == nil {
			return err
		}
		return inGo[m.version](&Tx{session{ctx, tx, dialect}})
	}
}

func (s *Store) hasApplied(ctx context.Context, wanted []migration) (bool, error) {
	applied, err := s.appliedVersions(ctx)
	return !slices.ContainsFunc(wanted, func(step migration) bool { return !slices.Contains(applied, step.version) }), err
}

// appliedVersions fails for a newer database.
func (s *Store) appliedVersions(ctx context.Context) ([]int64, error) {
	query := `SELECT count(*) FROM sqlite_master WHERE name = $1`
	if s.backend.dialect() == postgresDialect {
		query = `SELECT count(to_regclass($1))`
	}
	if tables, err := scanValue[int](s.read(ctx).queryRow(query, versionTable)); err != nil || tables == 0 {
		return nil, err
	}
	applied, err := collect(s.read(ctx), scanValue[int64], `SELECT version_id FROM `+versionTable)
	known := migrations()
	if newest := known[len(known)-1].version; len(applied) > 0 && slices.Max(applied) > newest {
		return applied, words.Failure("store.newer", "Found", slices.Max(applied), "Newest", newest)
	}
	return applied, err
}
