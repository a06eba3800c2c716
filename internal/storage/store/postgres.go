package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/parlor-games/parlor/internal/core/words"
)

const (
	connectTimeout = 10 * time.Second
	// poolSize holds unless the URL sets pool_max_conns.
	poolSize = 16
	// minPoolSize leaves a connection for a migration beside the one that holds its lock.
	minPoolSize = 2

	deadlockCode    = "40P01"
	deadlockRetries = 5
)

type postgres struct {
	pool *pgxpool.Pool
	db   *sql.DB
	// pooled tells that a pooler stands before the server.
	pooled bool
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	store, err := newPostgres(ctx, config, false)
	if err != nil {
		return nil, err
	}
	if pooled, err := isPooled(ctx, store.Pool()); err != nil || !pooled {
		return store.unless(err)
	}
	_ = store.Close()
	// A pooler may send each transaction to another connection, which lacks the named statements.
	config = config.Copy()
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	return newPostgres(ctx, config, true)
}

func newPostgres(ctx context.Context, config *pgxpool.Config, pooled bool) (*Store, error) {
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	server := &postgres{pool: pool, db: stdlib.OpenDBFromPool(pool), pooled: pooled}
	return &Store{db: server.db, backend: server}, nil
}

// parseURL never quotes the URL, nor an error that might: a mistyped password can be anywhere in it.
func parseURL(url string) (*pgxpool.Config, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	if scheme != "postgres" && scheme != "postgresql" {
		return nil, words.Refusal("store.url")
	}
	// Part of a password that holds one of these signs would be taken for the host or the database.
	if end := strings.IndexAny(rest, "@/?#"); end >= 0 && strings.Contains(rest[end+1:], "@") {
		return nil, words.Refusal("store.url-signs")
	}
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, words.Refusal("store.url")
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = poolSize
	}
	config.MaxConns = max(config.MaxConns, minPoolSize)
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	return config, nil
}

func (p *postgres) dialect() dialect { return postgresDialect }

func (p *postgres) String() string {
	config := p.pool.Config().ConnConfig
	return "postgres://" + net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))) + "/" + config.Database
}

func (p *postgres) prepare(ctx context.Context) (release func(), err error) {
	holder, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	release = func() { _ = holder.Rollback() }
	if err := (&Tx{session{ctx, holder, postgresDialect}}).lock("migrate"); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// write leaves it to the server to flush simultaneous commits together.
func (p *postgres) write(ctx context.Context, _ changeSize, change func(*Tx) error) error {
	return despiteDeadlocks(func() error { return p.attempt(ctx, change) })
}

func despiteDeadlocks(attempt func() error) (err error) {
	for range deadlockRetries {
		err = attempt()
		if failure, ok := errors.AsType[*pgconn.PgError](err); !ok || failure.Code != deadlockCode {
			break
		}
	}
	return err
}

func (p *postgres) attempt(ctx context.Context, change func(*Tx) error) error {
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := change(&Tx{session{ctx, tx, postgresDialect}}); err != nil {
		return err
	}
	return tx.Commit()
}

func (p *postgres) close() error {
	p.pool.Close()
	return nil
}
