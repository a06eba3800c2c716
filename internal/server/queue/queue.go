// Package queue spreads a tournament's games over many machines, as River jobs
// in the library's PostgreSQL database.
//
// The queue may hand a game out twice, since the store keeps only its first
// result. A worker renews a lease on each game that it plays, and a game whose
// lease runs out is handed out again. That stands in for River's own rescue,
// which can only wait for longer than the longest job.
package queue

import (
	"context"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
)

const (
	queueName = "parlor"
	// A worker shows that it lives at every beat, and is given up after a lease without one.
	beat  = time.Second
	lease = 5 * time.Second
	// timeout bounds one exchange with a database that may have gone silent.
	timeout = 30 * time.Second
)

// job is a game in the queue. Its kind stands for the outside programs that it
// needs, and a worker fetches only the kinds that it has the programs for.
type job struct {
	tournament.Fixture
	kind    string
	aliases []string
}

func (j job) Kind() string { return j.kind }

func (j job) KindAliases() []string { return j.aliases }

// quiet silences River: what a person needs to know is told in their language.
func quiet() *slog.Logger { return slog.New(slog.DiscardHandler) }

// connect brings River's tables up to date, and makes a client. The store has
// been opened by now, so a database of a newer Parlor is never touched.
func connect(ctx context.Context, pool *pgxpool.Pool, config river.Config) (*river.Client[pgx.Tx], error) {
	driver := riverpgxv5.New(pool)
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: quiet()})
	if err != nil {
		return nil, err
	}
	err = pgx.BeginFunc(ctx, pool, func(holder pgx.Tx) error {
		if _, err := holder.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext(current_schema()), hashtext('queue'))`); err != nil {
			return err
		}
		// This fails for a version that this River does not know.
		if _, err := migrator.ExistingVersions(ctx); err != nil {
			return err
		}
		_, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
		return err
	})
	if err != nil {
		return nil, words.Failure("worker.no-queue", "Reason", err)
	}
	config.Logger = quiet()
	return river.NewClient(driver, &config)
}

// sweep hands out again the games of workers that have died, and clears away
// what is done. After a restart of the database, workers have a lease's time to come back.
func sweep(ctx context.Context, pool *pgxpool.Pool) error {
	var batch pgx.Batch
	batch.Queue(`UPDATE river_job SET state = 'available', attempt = 0 WHERE id IN (SELECT id FROM river_job WHERE queue = $1
		AND (state = 'running' AND greatest(attempted_at, pg_postmaster_start_time()) < now() - $2::interval
			OR state IN ('retryable', 'scheduled') AND scheduled_at < now()) FOR UPDATE SKIP LOCKED)`, queueName, lease)
	batch.Queue(`DELETE FROM river_job WHERE id IN (SELECT id FROM river_job
		WHERE queue = $1 AND state IN ('completed', 'cancelled', 'discarded') FOR UPDATE SKIP LOCKED)`, queueName)
	batch.Queue(`DELETE FROM tournament_workers WHERE seen_at < now() - interval '1 hour'`)
	return pool.SendBatch(ctx, &batch).Close()
}

// link tells once that the database has been lost, and once that it is back.
type link struct {
	tell func(words.Message)
	lost bool
}

func (l *link) report(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err != nil && !l.lost:
		l.tell(words.New("worker.database-lost", "Reason", err))
	case err == nil && l.lost:
		l.tell(words.New("worker.database-back"))
	}
	l.lost = err != nil
}

// pause waits, and reports whether the context still lives.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
