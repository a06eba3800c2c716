package store

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/parlor-games/parlor/internal/core/words"
)

// echoTimeout is how long a notification may take before it counts as lost.
const echoTimeout = 3 * time.Second

// isPooled reports whether a pooler such as PgBouncer stands before the server: it
// gives its clients process ids of its own. It fails if that loses the URL's schema.
func isPooled(ctx context.Context, pool *pgxpool.Pool) (pooled bool, err error) {
	var schemas string
	err = pool.AcquireFunc(ctx, func(connection *pgxpool.Conn) error {
		var process uint32
		err := connection.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('search_path')`, pgx.QueryExecModeSimpleProtocol).Scan(&process, &schemas)
		pooled = process != connection.Conn().PgConn().PID()
		return err
	})
	wanted, named := pool.Config().ConnConfig.RuntimeParams["search_path"]
	const protocolViolation = "08P01"
	failure, is := errors.AsType[*pgconn.PgError](err)
	refused := is && failure.Code == protocolViolation && strings.Contains(failure.Message, "search_path")
	if refused || err == nil && pooled && named && schemas != wanted {
		return true, words.Failure("store.pooler.search-path")
	}
	return pooled, err
}

// CheckNews fails if a server would not hear of the others' changes, as behind
// a pooler that lends a connection for only one transaction at a time.
func (s *Store) CheckNews(ctx context.Context) error {
	server, is := s.backend.(*postgres)
	if !is || !server.pooled {
		return nil
	}
	listener, err := pgx.ConnectConfig(ctx, server.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer listener.Close(ctx)
	name := "parlor_" + strings.ToLower(rand.Text())
	if _, err := listener.Exec(ctx, `LISTEN `+name); err != nil {
		return err
	}
	if _, err := server.pool.Exec(ctx, `NOTIFY `+name); err != nil {
		return err
	}
	waiting, cancel := context.WithTimeout(ctx, echoTimeout)
	defer cancel()
	if _, err = listener.WaitForNotification(waiting); errors.Is(err, context.DeadlineExceeded) {
		return words.Failure("store.pooler.deaf")
	}
	return err
}
